// Drives the saves as readers do, at random, beside a plain model of what docs/progress.md promises.
import { expect } from '@open-wc/testing';
import { identityOf, isNumberedLevel, puzzleKey } from '../core/identity.js';
import { Random } from '../core/random.js';
import { progress as twordleProgress } from '../games/twordle-game/progress.js';
import { rules as twordle } from '../games/twordle-game/rules/index.js';
import { destinationsFrom, onwardFrom } from './destinations.js';
import { adding, Device, EmbedStandIn } from './device.test-support.js';
import { placeOf } from './place.js';
import { bestOf } from './results.js';

const RUNS = 40;
const STEPS = 90;
const WRONG_GUESSES = ['fuzzy', 'jumpy', 'vixen', 'waltz', 'quack', 'glyph', 'nymph'];

const GAMES = [
  {
    name: 'a puzzle with undo and packs',
    rules: adding,
    progress: {},
    pages: [{ pack: 'extra' }, { pack: 'extra', level: 2 }, { puzzle: 'own' }],
    someMove: (run, random) => Math.min(1 + random.below(2), run.left),
    winningMove: (run) => run.left,
  },
  {
    name: 'Twordle',
    rules: twordle,
    progress: twordleProgress,
    pages: [{ puzzle: 'heron, egret' }],
    someMove: (run) => WRONG_GUESSES[run.score],
    winningMove: (run) => run.answers[run.unsolved[0]],
  },
];
const PAGES = [{}, {}, { level: 2 }, { level: 3 }, { daily: 'today' }, { level: 2, seed: 'post' }];
const LINKS = [{ level: 1 }, { level: 4 }, { level: 3, seed: 'friend' }, { daily: '2027-01-01' }];

const movesOf = (playthrough) => playthrough.steps.map((step) => step.move ?? 'restart');

/** What the reader has done. `facts` is plain data, so that it can be put back to what a failed store kept. */
class Model {
  facts = { underWay: {}, endings: {}, results: {}, spent: {}, packs: {}, trails: {} };

  constructor(readonly game) {}

  pack({ pack = '' }) {
    return (this.facts.packs[pack] ??= { place: 1, level: 1 });
  }

  leftOff(page, today) {
    const { detour, level } = this.pack(page);
    return detour && (detour.daily ?? today) === today ? detour : { pack: page.pack, level };
  }

  /** The reader is at a puzzle, in an embed that names `named` or nothing. */
  isAt(named, options) {
    const puzzle = identityOf(options);
    const isBack = named && (puzzleKey(named) === puzzleKey(puzzle) || (named.daily && puzzle.daily));
    const trail = isBack ? this.facts.trails[puzzleKey(named)] : { to: puzzle };
    if (named) this.facts.trails[puzzleKey(named)] = trail && { to: trail.to, isBack };
    else if (isNumberedLevel(puzzle))
      Object.assign(this.pack(puzzle), { level: puzzle.level, detour: undefined });
    else this.pack(puzzle).detour = puzzle;
  }

  hasGoneOnFrom(named, today) {
    const { to, isBack } = this.facts.trails[puzzleKey(named)] ?? {};
    return to && !isBack && (to.daily ?? today) === today;
  }

  finish(named, options, { status, score }, moves) {
    const { underWay, endings, results, spent, trails } = this.facts;
    const key = puzzleKey(options);
    const practice = spent[key] === true;
    delete underWay[key];
    if (this.game.progress.isPractice) spent[key] = true;
    const old = endings[key];
    const replaces = !old || old.practice || (!practice && score <= old.score);
    if ((options.daily || this.game.progress.keepsEndings) && replaces)
      endings[key] = { moves, score, practice };
    if (status !== 'won') return practice;

    const result = (results[key] ??= {});
    if (!practice)
      Object.assign(result, { first: result.first ?? score, best: Math.min(result.best ?? score, score) });
    const pack = this.pack(options);
    if (pack.detour && puzzleKey(pack.detour) === key) pack.detour = undefined;
    while (results[puzzleKey({ pack: options.pack, level: pack.place })]) pack.place++;
    if (isNumberedLevel(options) && options.level === pack.level)
      pack.level = Math.max(pack.place, pack.level + 1);
    const trail = named && trails[puzzleKey(named)]?.to;
    const next = trail?.daily
      ? { pack: options.pack, level: pack.place }
      : { ...options, level: options.level + 1 };
    if (trail && puzzleKey(trail) === key) this.isAt(named, next);
    return practice;
  }
}

async function wander(game, seed) {
  const random = new Random(`${game.name}/${seed}`);
  const device = new Device(game.rules, game.progress);
  const model = new Model(game);
  const tabs = [device.openTab(), device.openTab({ slow: true })];
  const embeds = [];
  const log = [];
  const check = (actual, expected, what) =>
    expect(actual, `${what}, after: ${log.slice(-12).join('; ')}`).to.deep.equal(expected);

  function checkBoard({ playthrough, autosave }) {
    const key = puzzleKey(playthrough.options);
    const { underWay, endings, results } = model.facts;
    const expected = underWay[key] ?? endings[key];
    check(movesOf(playthrough), expected?.moves ?? [], 'the game in hand');
    if (!autosave.ending) check(playthrough.hints, expected?.hints ?? 0, 'the hints');
    check(
      autosave.practice,
      autosave.ending ? expected.practice : model.facts.spent[key] === true,
      'practice',
    );
    const best = bestOf(autosave.saves.record, playthrough.options);
    check(
      [best?.score, (best?.first ?? best)?.score],
      [results[key]?.best, results[key]?.first],
      'the result',
    );
    check(placeOf(autosave.saves.record), model.pack(playthrough.options).place, 'the place');
  }

  async function load(embed) {
    const { page, link } = embed;
    await embed.load();
    const names = link ?? ((page.level || page.daily || page.puzzle) && embed.navigation.paged);
    embed.named = names ? embed.playthrough.options : undefined;
    const expected = names || model.leftOff(page, device.today);
    check(puzzleKey(embed.playthrough.options), puzzleKey(expected), 'the puzzle that opens');
    checkBoard(embed);
    const isDone = model.facts.results[puzzleKey(expected)] && !embed.playthrough.started;
    const welcome =
      names && !embed.autosave.ending && (isDone || model.hasGoneOnFrom(expected, device.today));
    check(Boolean(embed.opened.welcome), Boolean(welcome), 'the welcome');
  }

  async function comeBackTo(embed) {
    const { followsToday } = embed.opened;
    const before = embed.playthrough.options;
    const wasReopened = await embed.catchUp();
    const { underWay, endings } = model.facts;
    const givesWay = followsToday && !(underWay[puzzleKey(before)] ?? endings[puzzleKey(before)]);
    if (wasReopened && givesWay && before.daily !== device.today)
      arriveAt(embed, { ...before, daily: device.today });
    else check(embed.playthrough.options, before, 'the puzzle on show');
    const { started, options } = embed.playthrough;
    if (givesWay && !started && !endings[puzzleKey(before)]) check(options.daily, device.today, 'the day');
    // Results stay on show, and so does a board that was emptied for another try.
    if (wasReopened || underWay[puzzleKey(options)]) checkBoard(embed);
  }

  function arriveAt(embed, options) {
    check(puzzleKey(embed.playthrough.options), puzzleKey(options), 'the puzzle chosen');
    const namesToday = !embed.link && embed.page.daily && options.daily === device.today;
    if (namesToday) embed.named = options;
    model.isAt(embed.named, options);
  }

  async function choose(embed, options) {
    await embed.choose(options);
    arriveAt(embed, options);
    checkBoard(embed);
    const { named } = embed;
    const leadsBack = destinationsFrom(embed.navigation, embed.autosave).map((one) => puzzleKey(one.options));
    if (named && !named.daily)
      check([puzzleKey(options), ...leadsBack].includes(puzzleKey(named)), true, 'the way back');
  }

  function noteChange(embed, wasTakenUp) {
    const { playthrough, autosave } = embed;
    const { options, run, hints, started } = playthrough;
    const moves = movesOf(playthrough);
    if (started && !wasTakenUp) model.isAt(embed.named, options);
    if (run.status !== 'playing')
      check(autosave.practice, model.finish(embed.named, options, run, moves), 'practice');
    else model.facts.underWay[puzzleKey(options)] = started || hints > 0 ? { moves, hints } : undefined;
    embed.takenUp = started && run.status === 'playing' ? autosave : undefined;
  }

  const play = (change) => (embed) => {
    if (embed.autosave.ending) return;
    change(embed);
    noteChange(embed, embed.takenUp === embed.autosave);
  };
  const actions = {
    move: play((embed) => embed.move(game.someMove(embed.playthrough.run, random))),
    solve: play((embed) => embed.move(game.winningMove(embed.playthrough.run))),
    hint: play((embed) => embed.autosave.countHint()),
    async restart(embed) {
      const { ending } = embed.autosave;
      const { options, hints, started } = embed.playthrough;
      await embed.startOver();
      if (started && game.progress.isPractice) model.facts.spent[puzzleKey(options)] = true;
      check(embed.playthrough.hints, ending ? 0 : hints, 'the hints after a restart');
      noteChange(embed, false);
    },
    next: (embed) =>
      embed.playthrough.run.status === 'won' && choose(embed, onwardFrom(embed.navigation, embed.autosave)),
    level(embed) {
      const { pack } = embed.playthrough.options;
      return choose(embed, { pack, level: 1 + random.below(model.pack({ pack }).place) });
    },
    daily(embed) {
      const { pack } = embed.playthrough.options;
      return choose(embed, { pack, level: game.rules.defaultLevel, daily: device.today });
    },
  };
  const names = [...Object.keys(actions), 'move', 'solve', 'solve', 'next'];

  async function act(embed) {
    const name = random.pick(names);
    log.push(`${name} in ${embeds.indexOf(embed)} on ${puzzleKey(embed.playthrough.options)}`);
    await actions[name](embed);
    await embed.leave();
  }

  async function reload(tab) {
    log.push(`reload tab ${tabs.indexOf(tab)}`);
    tab.reload();
    for (const embed of embeds.filter((one) => one.tab === tab)) await load(embed);
  }

  /** Play goes on while every write fails. Then either the store recovers, or the reader leaves. */
  async function fail(embed) {
    const [facts, stored] = structuredClone([model.facts, device.entries]);
    log.push('the store fails');
    embed.tab.failing = true;
    for (let count = 0; count < 4; count++) await act(embed);
    check(device.entries, stored, 'what is stored');
    const { isFailing } = embed.store;
    if (isFailing) check(embed.failures > 0, true, 'being told');
    embed.tab.failing = false;
    if (random.below(2)) return embed.leave();
    model.facts = facts;
    await reload(embed.tab);
  }

  device.addUnknownFields();
  for (let step = 0; step < STEPS; step++) {
    const choice = random.below(20);
    if (embeds.length < 2 || choice === 0) {
      const link = random.below(4) === 0 ? random.pick(LINKS) : undefined;
      const embed = new EmbedStandIn(random.pick(tabs), random.pick([...PAGES, ...game.pages]), link);
      log.push(`embed ${embeds.length} is ${JSON.stringify([embed.page, link])}`);
      embeds.push(embed);
      await load(embed);
    } else if (choice < 3) await reload(random.pick(tabs));
    else if (choice === 3) log.push(`midnight to ${device.nextDay()}`);
    else {
      const embed = random.pick(embeds.slice(-4));
      log.push(`back to ${embeds.indexOf(embed)}`);
      await comeBackTo(embed);
      await (choice === 4 ? fail(embed) : act(embed));
    }
  }
  check(device.lostUnknownFields(), [], 'fields that this build does not know');
  return model.facts;
}

for (const game of GAMES) {
  describe(`the saves of ${game.name}`, () => {
    it('keep the reader’s games, results, place and trails through anything they do', async () => {
      const reached = { results: 0, endings: 0, trails: 0 };
      for (let seed = 0; seed < RUNS; seed++) {
        const facts = await wander(game, seed);
        for (const kind in reached) reached[kind] += Object.values(facts[kind]).filter(Boolean).length;
      }
      // Or the wandering has proved little.
      for (const count of Object.values(reached)) expect(count).to.be.above(RUNS / 4);
    });
  });
}
