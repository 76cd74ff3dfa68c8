import { progress } from '../../../stage/motion.js';

/** The view's clock. It runs only while frames are drawn, so a pause holds everything where it is. */
export class Timeline {
  nowS = 0;
  private busyUntilS = 0;
  private due: { atS: number; action: () => void }[] = [];

  /** Keeps frames coming until then. */
  runUntil(atS: number): void {
    this.busyUntilS = Math.max(this.busyUntilS, atS);
  }

  at(atS: number, action: () => void): void {
    this.due.push({ atS, action });
    this.due.sort((a, b) => a.atS - b.atS);
    this.runUntil(atS);
  }

  /** Returns whether anything is still to come. */
  advance(deltaS: number): boolean {
    this.nowS += deltaS;
    while (this.due[0] && this.due[0].atS <= this.nowS) this.due.shift()!.action();
    return this.nowS < this.busyUntilS;
  }

  /** From 0 before a movement to 1 after it. */
  progress(startS: number, lengthS: number): number {
    return progress(this.nowS, startS, lengthS);
  }

  clear(): void {
    this.due = [];
    this.busyUntilS = this.nowS;
  }
}
