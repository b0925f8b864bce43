import { generatePath } from 'react-router-dom';
import type { EditorOptions, FormOptions, ResourceList } from './types';

/** Undefined where the editor is a dialog. */
export function editorPath(editor: EditorOptions | undefined, id?: number): string | undefined {
  const pattern = editor && 'path' in editor ? editor.path : undefined;
  return pattern && generatePath(pattern, { id: id?.toString() });
}

/** Where a click on a saved record leads. Undefined where that is a dialog. */
export function openingPath({ edit, activity }: ResourceList, id: number): string | undefined {
  const path = activity?.path ? generatePath(activity.path, { id: String(id) }) : editorPath(edit, id);
  return activity ? `${path}?tab=activity` : path;
}

/** Whether the engine draws all of it. */
export function isForm(editor: EditorOptions | undefined): editor is FormOptions {
  return editor !== undefined && !('Page' in editor || 'Dialog' in editor);
}
