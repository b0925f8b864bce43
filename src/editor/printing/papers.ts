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

/** What is printed: a document by its id, or the party and period of a statement. */
export type Subject = { store_id: number } & ({ id: number } | BodyOf<'/debt/export-pdf'>);

/** What this device remembers for one kind of paper. The rest is left to the store's profile. */
export interface PaperChoices {
  format?: PaperFormat;
  copies?: number;
  hideCols?: HideableColumn[];
  with_debt?: boolean;
}

function pathOf(paper: PaperKind): ApiPath<'post'> {
  const kind = Object.values(DOCUMENT_SCREENS).find(({ papers }) => papers.some((own) => own === paper));
  // These two are the papers of no document.
  return kind?.pdf ?? (paper === 'shift' ? '/shifts/export-pdf' : '/debt/export-pdf');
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

export async function fetchPaper(
  paper: PaperKind,
  { store_id, ...subject }: Subject,
  canShowDebt: boolean,
): Promise<Response> {
  const profile = await profileFor(store_id, paper);
  const choices = preferences.getItem<PaperChoices>(choicesKey(paper)) ?? {};
  const { format = profile?.paper, copies = profile?.copies, hideCols, with_debt } = choices;
  const columns = hasColumnChoices(paper) && { paper, hideCols, with_debt: with_debt && canShowDebt };
  return dataProvider.file(pathOf(paper), { body: { ...subject, format, copies, ...columns } });
}

export function hasColumnChoices(paper: PaperKind): paper is keyof typeof USUALLY_HIDDEN {
  return paper in USUALLY_HIDDEN;
}
