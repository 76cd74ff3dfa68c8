import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { times } from './times.js';

/** CSS pixels from the top left of the box. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function rectStyle({ x, y, width, height }: Rect): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px;`;
}

type ColumnAndRow = readonly [number, number];
type Place = number | ColumnAndRow;

/** What plays the board. */
export interface BoardInput<P extends Place> {
  /** The one place that Tab leads to. It follows the focus. */
  cursor: P;
  /** Does what a tap does. */
  activate(place: P): void;
}

export interface Cell {
  readonly label: string;
  readonly selected: boolean;
  readonly className?: string;
  /** Becomes `data-badge`, for the game's styles to show. */
  readonly badge?: number;
}

/** Elements that lie over the picture's places, for the keyboard and for screen readers. The game styles them. */
export class DomBoard<P extends Place> {
  private readonly root = createRef<HTMLElement>();

  constructor(
    private readonly className: string,
    private readonly input: BoardInput<P>,
    private readonly refresh: () => void,
  ) {}

  /** Moving the focus makes a screen reader read the place. */
  focusCursor(): void {
    const cell = this.root.value?.querySelector<HTMLElement>(`[data-cell="${this.input.cursor}"]`);
    cell?.focus({ preventScroll: true });
  }

  /** Numbered places that lie anywhere, as toggle buttons. */
  buttons(this: DomBoard<number>, label: string, cells: readonly (Cell & { rect: Rect })[]): TemplateResult {
    const button = (cell: (typeof cells)[number], place: number) =>
      html`<button
        type="button"
        class=${cell.className ?? ''}
        data-cell=${place}
        data-badge=${cell.badge ?? nothing}
        tabindex=${this.tabIndexOf(place)}
        aria-label=${cell.label}
        aria-pressed=${cell.selected}
        .style=${rectStyle(cell.rect)}
        @focus=${() => this.moveCursor(place)}
        @click=${() => this.input.activate(place)}
      ></button>`;
    return html`<div class=${this.className} role="group" aria-label=${label} ${ref(this.root)}>
      ${cells.map(button)}
    </div>`;
  }

  /** Columns and rows that fill `rect`. Pointers on them reach the view, so only a click without one activates. */
  grid(
    this: DomBoard<ColumnAndRow>,
    label: string,
    rect: Rect,
    [columns, rows]: ColumnAndRow,
    cellAt: (place: ColumnAndRow) => Cell,
  ): TemplateResult {
    const gridCell = (place: ColumnAndRow) => {
      const cell = cellAt(place);
      return html`<div
        role="gridcell"
        class=${cell.className ?? ''}
        data-cell=${place.join()}
        data-badge=${cell.badge ?? nothing}
        tabindex=${this.tabIndexOf(place)}
        aria-label=${cell.label}
        aria-selected=${cell.selected}
        @focus=${() => this.moveCursor(place)}
        @click=${({ detail }: MouseEvent) => detail > 0 || this.input.activate(place)}
      ></div>`;
    };
    return html`<div
      class=${this.className}
      role="grid"
      aria-label=${label}
      .style=${rectStyle(rect)}
      ${ref(this.root)}
    >
      ${times(rows, (y) => html`<div role="row">${times(columns, (x) => gridCell([x, y]))}</div>`)}
    </div>`;
  }

  private tabIndexOf(place: P): number {
    return String(place) === String(this.input.cursor) ? 0 : -1;
  }

  private moveCursor(place: P): void {
    this.input.cursor = place;
    this.refresh();
  }
}
