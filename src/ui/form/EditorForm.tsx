import { Alert, Box, Button } from '@mui/material';
import type { SxProps } from '@mui/material/styles';
import { createContext, useImperativeHandle, useMemo, type ReactNode } from 'react';
import { FormGroupContext, FormGroupsProvider, useFormGroups, useTranslate } from 'react-admin';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { FieldLabels } from '../useFieldLabel';
import { useLeaveGuard } from './leaveGuard';
import type { Editor, SubmitHandler } from './useEditor';

export const FormScopeContext = createContext<{ readOnly?: boolean }>({});

export interface EditorFormProps<Values extends FieldValues> {
  editor: Editor<Values>;
  /** Labels come from `resources.<resource>.fields`, or else from `fields`. */
  resource?: string;
  readOnly?: boolean;
  onSubmit: SubmitHandler;
  children: ReactNode;
  sx?: SxProps;
}

const INPUTS = 'inputs';

/** Tells the editor which inputs are on screen, and so can show a message of their own. */
function ShownInputs({ ref }: { ref: Editor<FieldValues>['shownInputs'] }): ReactNode {
  const groups = useFormGroups();
  useImperativeHandle(ref, () => () => groups?.getGroupFields(INPUTS) ?? []);
  return null;
}

/**
 * The `<form>` of an editor, with the contexts of react-admin's `<Form>`. That one starts afresh whenever its record
 * is read again, which would drop the edits. Leaving the page asks first. Put `FormNotices` where messages belong.
 */
export function EditorForm<Values extends FieldValues>(props: EditorFormProps<Values>): ReactNode {
  const { editor, resource, readOnly, onSubmit, children, sx } = props;
  const scope = useMemo(() => ({ readOnly }), [readOnly]);
  useLeaveGuard(editor.unsaved);
  return (
    <FormProvider {...editor.form}>
      <FieldLabels resource={resource}>
        <FormGroupsProvider>
          <FormGroupContext value={INPUTS}>
            <FormScopeContext value={scope}>
              <ShownInputs ref={editor.shownInputs} />
              <Box component="form" noValidate onSubmit={onSubmit} sx={sx}>
                {children}
              </Box>
            </FormScopeContext>
          </FormGroupContext>
        </FormGroupsProvider>
      </FieldLabels>
    </FormProvider>
  );
}

export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** Says that a draft was restored, and why a save failed. */
export function FormNotices<Values extends FieldValues>({ editor }: { editor: Editor<Values> }): ReactNode {
  const translate = useTranslate();
  const startOver = (
    <Button color="inherit" size="small" onClick={() => editor.reset()}>
      {translate('form.discard')}
    </Button>
  );
  return (
    <>
      {editor.isRestored && (
        <Alert severity="info" role="status" action={startOver} sx={{ mb: 2 }}>
          {translate('form.restored')}
        </Alert>
      )}
      {editor.failure && (
        <Alert severity="error" ref={bringIntoView} sx={{ mb: 2 }}>
          {editor.failure}
          {editor.saveAnother && (
            <Button
              color="inherit"
              variant="outlined"
              size="small"
              onClick={editor.saveAnother}
              sx={{ display: 'flex', mt: 1 }}
            >
              {translate('form.save_another')}
            </Button>
          )}
        </Alert>
      )}
    </>
  );
}
