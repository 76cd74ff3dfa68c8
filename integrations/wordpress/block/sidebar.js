// The block's settings.
((wp, arcade) => {
  const { createElement: h, useState } = wp.element;
  const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;
  const { InspectorAdvancedControls, InspectorControls, PanelColorSettings } = wp.blockEditor;
  const { __ } = wp.i18n;

  const options = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

  /** Makes controls that edit one attribute each. An empty value is not stored. */
  function controlsFor({ attributes, setAttributes }) {
    const field = (Control, name, label, more) =>
      h(Control, {
        label,
        value: arcade.decode(attributes[name]),
        onChange: (value) => setAttributes({ [name]: arcade.encode(value) || undefined }),
        ...more,
      });
    const takes = (name) => arcade.attributes[name].games?.includes(attributes.game) ?? true;

    /** The control that the table of attributes describes, where the game takes the attribute. */
    function attribute(name, more, values = arcade.attributes[name].values) {
      const { type, label, help, blank, default: usual } = arcade.attributes[name];
      const common = { key: name, help, ...more };
      if (!takes(name)) return null;
      if (type === 'boolean') {
        const onChange = (on) => setAttributes({ [name]: on || undefined });
        return h(ToggleControl, { label, checked: Boolean(attributes[name]), onChange, ...common });
      }
      if (type === 'lines') return field(TextareaControl, name, label, common);
      if (type !== 'choice') return field(TextControl, name, label, { type, ...common });
      const labels = Object.entries(values).map(([value, text]) => [value === usual ? '' : value, text]);
      const choices = options({ ...(blank && { '': blank }), ...Object.fromEntries(labels) });
      return field(SelectControl, name, label, { options: choices, ...common });
    }

    return {
      field,
      takes,
      attribute,
      number: (name, label, min) => field(TextControl, name, label, { type: 'number', min }),
      group: (wanted) =>
        Object.keys(arcade.attributes)
          .filter((name) => arcade.attributes[name].group === wanted)
          .map((name) => attribute(name)),
    };
  }

  function GamePanel(props) {
    const { attributes, setAttributes } = props;
    const { field, takes, attribute } = controlsFor(props);
    const [chosenKind, setKind] = useState('level');
    const kind = attributes.puzzle
      ? 'own'
      : attributes.daily
        ? 'daily'
        : chosenKind === 'own' && takes('puzzle')
          ? 'own'
          : 'level';
    const { packs } = arcade.games.find(({ tag }) => tag === attributes.game);
    const packLabels = Object.fromEntries(packs.map((name) => [name, name[0].toUpperCase() + name.slice(1)]));

    return h(
      PanelBody,
      { title: __('Game', 'arcade-elements') },
      field(SelectControl, 'game', __('Game', 'arcade-elements'), {
        options: arcade.games.map(({ tag, title }) => ({ value: tag, label: title })),
        onChange: (game) =>
          setAttributes({ game, pack: undefined, puzzle: undefined, difficulty: undefined }),
      }),
      packs.length > 1 && attribute('pack', {}, packLabels),
      h(SelectControl, {
        label: __('Puzzle', 'arcade-elements'),
        value: kind,
        options: options({
          level: __('Levels', 'arcade-elements'),
          daily: __('Puzzle of the day', 'arcade-elements'),
          ...(takes('puzzle') && { own: __('My own', 'arcade-elements') }),
        }),
        onChange(next) {
          setKind(next);
          setAttributes({ daily: next === 'daily' ? 'today' : undefined, puzzle: undefined });
        },
      }),
      kind === 'level' && attribute('level', { min: 1 }),
      kind === 'level' && attribute('seed'),
      kind === 'daily' &&
        attribute('daily', {
          value: attributes.daily === 'today' ? '' : attributes.daily,
          onChange: (date) => setAttributes({ daily: date || 'today' }),
        }),
      kind === 'own' &&
        attribute('puzzle', {
          className: 'arcade-elements-puzzle',
          help: __(
            'The plugin’s readme shows each game’s notation. The preview points out mistakes.',
            'arcade-elements',
          ),
        }),
      attribute('difficulty'),
    );
  }

  function DisplayPanel(props) {
    const { group, number } = controlsFor(props);
    return h(
      PanelBody,
      { title: __('Display', 'arcade-elements'), initialOpen: false },
      group('display'),
      number('width', __('Greatest width (px)', 'arcade-elements'), 300),
      number('height', __('Height (px)', 'arcade-elements'), 320),
    );
  }

  function ColourPanel({ attributes, setAttributes }) {
    const labels = {
      accent: __('Buttons', 'arcade-elements'),
      'accent-text': __('Button text', 'arcade-elements'),
      surface: __('Dialogs', 'arcade-elements'),
      text: __('Dialog text', 'arcade-elements'),
    };
    return h(PanelColorSettings, {
      title: __('Colors', 'arcade-elements'),
      colorSettings: Object.entries(labels).map(([name, label]) => ({
        label,
        value: attributes[name],
        onChange: (value) => setAttributes({ [name]: value }),
      })),
    });
  }

  arcade.Sidebar = function Sidebar(props) {
    return h(
      wp.element.Fragment,
      null,
      h(InspectorControls, null, h(GamePanel, props), h(DisplayPanel, props), h(ColourPanel, props)),
      h(InspectorAdvancedControls, null, controlsFor(props).group('advanced')),
    );
  };
})(window.wp, window.arcadeElements);
