// The real game, shown in the editor but not played there.
((wp, arcade) => {
  const { createElement: h, useEffect, useRef, useState } = wp.element;

  // The same escapes as arcade_elements_decode(), which says why.
  arcade.encode = (text) =>
    text.replace(
      /[\n"%&'<>[\\\]]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
    );
  arcade.decode = (text = '') => text.replace(/%(0A|2[2567]|3[CE]|5[BCD])/g, decodeURIComponent);

  const FIXED = { loading: 'lazy', storage: 'off', muted: '', inert: '' };
  const SHOWN = Object.keys(arcade.attributes).filter(
    (name) => arcade.attributes[name].group !== 'advanced' && !(name in FIXED),
  );
  const COLOURS = ['accent', 'accent-text', 'surface', 'text'];
  const TYPING_PAUSE_MS = 300;

  /** Newer editors keep the post in a frame, which needs the script too. */
  function loadScript(page) {
    if (page.getElementById('arcade-elements-js')) return;
    page.head.append(
      Object.assign(page.createElement('script'), { id: 'arcade-elements-js', src: arcade.scriptUrl }),
    );
  }

  function createGame(page, attributes) {
    const game = page.createElement(attributes.game);
    for (const [name, value] of Object.entries(FIXED)) game.setAttribute(name, value);
    for (const name of SHOWN)
      if (attributes[name]) game.setAttribute(name, arcade.decode(String(attributes[name])));
    return game;
  }

  arcade.Preview = function Preview({ attributes }) {
    const holder = useRef();
    const [problem, setProblem] = useState();
    const choice = JSON.stringify(['game', ...SHOWN].map((name) => attributes[name]));

    useEffect(() => {
      const box = holder.current;
      loadScript(box.ownerDocument);
      const show = () => {
        setProblem();
        const game = createGame(box.ownerDocument, attributes);
        game.addEventListener('game-error', ({ detail }) => game.isConnected && setProblem(detail.message));
        game.style.height = 'var(--preview-height, auto)';
        box.replaceChildren(game);
      };
      const timer = setTimeout(show, box.firstChild ? TYPING_PAUSE_MS : 0);
      return () => clearTimeout(timer);
    }, [choice]);

    const pixels = (value) => (Number(value) > 0 ? `${Number(value)}px` : undefined);
    const style = {
      maxWidth: pixels(attributes.width),
      marginInline: 'auto',
      '--preview-height': pixels(attributes.height),
      ...Object.fromEntries(COLOURS.map((name) => [`--arcade-${name}`, attributes[name]])),
    };
    return h(
      wp.element.Fragment,
      null,
      problem && h(wp.components.Notice, { status: 'warning', isDismissible: false }, problem),
      h('div', { ref: holder, style }),
    );
  };
})(window.wp, window.arcadeElements);
