import { expect, fixtureSync } from '@open-wc/testing';
import { readLink, writeLink } from './share-link.js';

const PAGE = 'https://blog.example/post?tag=a%20b&arcade=old#comments';
const embeds = () => [
  ...fixtureSync('<div><x-game></x-game><x-game id="a~b é"></x-game><x-game></x-game><y-game></y-game></div>')
    .children,
];

describe('shared links', () => {
  it('add one parameter and leave the rest of the address as it was', async () => {
    const link = await writeLink(PAGE, embeds()[0], { level: 3 });
    expect(link).to.match(/^https:\/\/blog\.example\/post\?tag=a%20b&arcade=x-game~[\w-]+#comments$/);
  });

  it('reach the embed that they came from and no other', async () => {
    const elements = embeds();
    for (const sender of elements) {
      const { search } = new URL(await writeLink(PAGE, sender, { level: 3, seed: '<é>' }));
      for (const element of elements) {
        expect((await readLink(search, element))?.options).to.deep.equal(
          element === sender ? { level: 3, seed: '<é>' } : undefined,
        );
      }
    }
  });

  it('carry a long recording whole and small', async () => {
    const [element] = embeds();
    const moves = Array.from({ length: 900 }, (_, index) =>
      index === 5
        ? { restart: true, tick: 66, group: 2 }
        : { move: index % 3 ? 'gas' : 'coast', tick: index * 12 + (index % 7), group: index >> 1 },
    );
    const recording = { format: 1, options: { level: 1 }, moves, tick: 20_000, score: 7 };
    const link = await writeLink(PAGE, element, recording.options, recording);
    expect(link.length).to.be.below(1500);
    expect((await readLink(new URL(link).search, element)).recording).to.deep.equal(recording);
  });

  it('are refused when cut short, or when they unpack to too much', async () => {
    const [element] = embeds();
    const searchOf = async (puzzle) => new URL(await writeLink(PAGE, element, { puzzle })).search;
    for (const search of [(await searchOf('ab')).slice(0, -4), await searchOf('a'.repeat(2_000_000))]) {
      expect(await readLink(search, element).catch((error) => error)).to.be.instanceOf(Error);
    }
  });
});
