import {
  USUALLY_HIDDEN,
  type HideableColumn,
  type PaperFormat,
  type PrintedDocument,
} from '../../../domain/printing';
import { DOCUMENT_SCREENS } from '../../kinds';
import type { ApiPath, BodyOf, Schemas } from '../../providers/apiTypes';
import { dataProvider } from '../../providers/dataProvider';
import { preferences } from '../../providers/preferences';
import type { PaperKind } from '../types';

/** What is printed: a record by its id, several orders, or the party and period of a statement. */
export type Subject = { store_id: number; withSlips?: boolean } & (
  | { id: number }
  | { ids: number[] }
  | BodyOf<'/debt/export-pdf'>
);

/** What this device remembers for one kind of paper. The rest is left to the store's profile. */
export interface PaperChoices {
  format?: PaperFormat;
  copies?: number;
  hideCols?: HideableColumn[];
  with_debt?: boolean;
}

/** The papers of no document, besides the statement. */
const OTHER_PATHS: Partial<Record<PaperKind, ApiPath<'post'>>> = {
  shift: '/shifts/export-pdf',
  trip: '/trips/export-pdf',
};

function pathOf(paper: PaperKind): ApiPath<'post'> {
  const kind = Object.values(DOCUMENT_SCREENS).find(({ papers }) => papers.some((own) => own === paper));
  return kind?.pdf ?? OTHER_PATHS[paper] ?? '/debt/export-pdf';
}

export function choicesKey(paper: PaperKind): string {
  return `print.${paper}`;
}

/** The first of the store's profiles, by name, that is meant for this kind of paper. */
export async function profileFor(
  store_id: number,
  kind: PrintedDocument,
): Promise<Schemas['Printer'] | undefined> {
  const { data } = await dataProvider.read('/printers/all');
  return data.find((profile) => profile.store_id === store_id && profile.documents.includes(kind));
}

function choicesFor(paper: PaperKind): PaperChoices {
  return preferences.getItem<PaperChoices>(choicesKey(paper)) ?? {};
}

function columnsOf(paper: keyof typeof USUALLY_HIDDEN, canShowDebt: boolean): object {
  const { hideCols, with_debt } = choicesFor(paper);
  return { paper, hideCols, with_debt: with_debt && canShowDebt };
}

export async function fetchPaper(
  paper: PaperKind,
  { store_id, withSlips, ...subject }: Subject,
  canShowDebt: boolean,
  signal: AbortSignal,
): Promise<Response> {
  const profile = await profileFor(store_id, paper);
  const { format = profile?.paper, copies = profile?.copies } = choicesFor(paper);
  const columns = hasColumnChoices(paper) && columnsOf(paper, canShowDebt);
  const slips = withSlips ? columnsOf('order', canShowDebt) : undefined;
  const path = 'ids' in subject ? '/orders/export-pdf-many' : pathOf(paper);
  return dataProvider.file(path, { body: { ...subject, format, copies, ...columns, slips }, signal });
}

export function hasColumnChoices(paper: PaperKind): paper is keyof typeof USUALLY_HIDDEN {
  return paper in USUALLY_HIDDEN;
}
