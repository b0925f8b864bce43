import type { Span } from '../../../domain/comparison';
import type { Tone } from '../StatusChip';

/** A day still to come has no value, and keeps its place on the axis. */
export type Point = Span & { value: number | null };

export interface Series {
  label: string;
  /** The brand colour, unless given. */
  tone?: Tone;
  points: Point[];
  /** The previous period, point beside point, drawn in grey. */
  previous?: Point[];
  /** The rows behind a point. */
  pathOf?: (span: Span) => string;
}

export interface PlotProps {
  /** Its accessible name. */
  title: string;
  shape: 'line' | 'bars';
  /** They cover the same days or months. */
  series: Series[];
  height: number;
}
