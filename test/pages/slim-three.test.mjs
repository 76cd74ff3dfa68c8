// dist holds a cut-down three. Each game must draw as it does when built with the whole library.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { GAMES } from '../../dist/rules.js';
import { shareChanged } from '../support/compare-pictures.mjs';
import { fixedRandom, manualFrames } from '../support/probes.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();

async function buildWithWholeThree(entry) {
  const contents = `import { defineGames } from './element/define.ts';
    import { connect } from './modes/play/connect.ts';
    import { game } from './games/${entry.tag}/game.ts';
    import { poster } from './games/${entry.tag}/poster.ts';
    const parts = { poster: async () => ({ poster }), load: async () => (embed) => connect(embed, game) };
    defineGames([${JSON.stringify(entry)}], () => parts);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'src' },
    bundle: true,
    write: false,
    external: ['*/speaker.js'],
    define: { BUILD_VERSION: '"whole"' },
  });
  assert.match(outputFiles[0].text, /class extends EventDispatcher[^]*XRWebGLLayer/);
  return site.publish(outputFiles[0].text, { 'Content-Type': 'text/javascript' });
}

/** The canvas alone, frame for frame: at rest, showing a hint, and in the middle of a move. */
async function picturesOf(tag, src) {
  const head = `<script src="${src}"></script>`;
  const options = { head, init: [fixedRandom, manualFrames], width: 300, height: 320, rasterise: true };
  const player = await site.embed(tag, { level: 4, muted: '' }, options);
  return player.element.evaluate(async (element) => {
    const afterFrames = (count) => {
      window.showFrames(count, 100);
      return element.shadowRoot.querySelector('canvas').toDataURL().split(',')[1];
    };
    await element.start();
    const atRest = afterFrames(1);
    const { move } = await element.hint();
    const hinting = afterFrames(2);
    await element.move(move);
    return [atRest, hinting, afterFrames(3)];
  });
}

for (const entry of GAMES) {
  test(`${entry.tag} looks the same with the slim three as with the whole`, async () => {
    const decode = (pictures) => pictures.map((picture) => Buffer.from(picture, 'base64'));
    const slim = decode(await picturesOf(entry.tag, `${site.cdnUrl}/arcade.js`));
    const whole = decode(await picturesOf(entry.tag, await buildWithWholeThree(entry)));
    assert.ok(shareChanged(slim[0], slim[2]) > 0, 'the move shows');
    slim.forEach((picture, index) => {
      const changed = shareChanged(picture, whole[index], 3);
      assert.ok(changed < 0.001, `${changed} of picture ${index} differs`);
    });
  });
}
