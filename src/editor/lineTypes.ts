import type { ComponentType, ReactNode } from 'react';
import type { LotName } from '../../domain/lots';
import type { Milli } from '../../domain/quantity';
import type { Schemas } from '../providers/apiTypes';
import type { ControlProps } from '../ui/inputs/types';

export type Product = Schemas['Product'] & Pick<Schemas['OrderProduct'], 'matched_unit' | 'off_sale'>;

export interface ProductUnit {
  name: string;
  /** Base units in one of this unit. */
  factor: number;
  price: number | null;
}

/** What every line holds. It is flat, so that an unchanged row is cheap to tell and is not drawn again. */
export interface Line extends Partial<LotName> {
  key: string;
  product_id: number;
  name: string;
  code: string;
  image_path: string | null;
  unit: string;
  factor: number;
  quantity: number | null;
  /** In words, the lots that its approval moved. */
  moved_lots?: string;
}

/** More of a product was just added to a line that had some. */
export interface TopUp {
  key: string;
  had: number;
  /** The line's quantity box holds only what is added, until it is left. */
  isTyping: boolean;
}

/** A locale key or a ready message, by field. */
export type LineProblems = Record<string, string>;

export interface LineProps<L, P = Product> {
  line: L;
  /** The product as it is now. Undefined while it loads, and in a document that can only be read. */
  product: P | undefined;
  change: (patch: Partial<L>) => void;
  readOnly: boolean;
}

export interface CellProps<L, P = Product> extends LineProps<L, P> {
  /** To spread on the cell's input. */
  input: Pick<ControlProps<never>, 'name' | 'label' | 'ariaLabel' | 'error'>;
  /** The line is a card, on a screen that is used by touch. */
  isCard: boolean;
  /** While more of the product is being typed onto its line: what the line had. */
  had?: number;
  /** Ends that typing. */
  onTyped: () => void;
}

export interface LineColumn<L, P = Product> {
  /** The field whose problems it shows. Its heading is `lines.columns.<name>`. */
  name: string;
  width: number;
  align?: 'right';
  /** The line's result, which a card shows at its foot. */
  isFigure?: boolean;
  Cell: (props: CellProps<L, P>) => ReactNode;
  /** For the column that sets the unit: all that changes on a line when it takes this one. */
  inUnit?(line: L, product: P, unit: ProductUnit): Partial<L>;
}

/** How a kind of document shows its lines. It must keep its identity between renders. */
export interface LineLayout<L, P = Product> {
  columns: LineColumn<L, P>[];
  /** Under the line, such as the stock. `asked` is what all lines ask of the product, in base units. */
  Notes?: ComponentType<LineProps<L, P> & { product: P; asked: Milli }>;
  /** Under the notes, for inputs that fit no column. */
  Foot?: ComponentType<LineProps<L, P>>;
  /** Beside the button that removes the line. */
  Actions?: ComponentType<LineProps<L, P>>;
  /** A locale key that marks a line out, such as a gift. */
  badgeOf?: (line: L) => string | undefined;
  /** What makes a line a gift, where the kind has gifts. */
  gift?: Partial<L>;
  /** Whether a line names the lot that comes in, or may choose the one that leaves or is sold. */
  lots?: 'in' | 'out' | 'sale';
}
