import { Box, Stack, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { FieldInputs } from '../../schema/form/FieldInput';
import { BottomBar } from '../../ui/BottomBar';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { EndsDocumentContext } from '../../ui/keyboard/HeldScans';
import { DocumentHeader, type CancelTerms } from './DocumentHeader';
import { DocumentNotices } from './DocumentNotices';
import { DraftActions } from './DraftActions';
import { Fact } from '../Fact';
import { Panel } from '../Panel';
import { isProductBox } from '../products/productBoxFocus';
import { useShortcuts } from '../shortcuts';
import type { DocumentValues, SavedDocument } from '../types';
import { useFacts } from '../useFacts';
import type { DocumentEditor } from './useDocumentEditor';
import { useDocumentStore } from './useDocumentStore';
import { useNextDocument } from './useNextDocument';

interface DocumentFrameProps<Doc extends SavedDocument, Values extends DocumentValues> {
  state: DocumentEditor<Doc, Values>;
  /** Whom the document is with. */
  party?: ReactNode;
  totals?: ReactNode;
  /** The figure that stays in view beside the buttons on a narrow screen. */
  headline?: ReactNode;
  /** More panels, under the declared fields. */
  more?: ReactNode;
  /** More buttons for a saved document. */
  actions?: ReactNode;
  cancelTerms?: CancelTerms;
  approval: (document: Doc) => ReactNode;
  /** The lines. */
  children: ReactNode;
}

const BESIDE = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 296px', gap: 2, alignItems: 'start' };

/** The screen of every document: its status, its declared fields, and the buttons of its life cycle. */
export function DocumentFrame<Doc extends SavedDocument, Values extends DocumentValues>(
  props: DocumentFrameProps<Doc, Values>,
): ReactNode {
  const { state, party, totals, headline, more, actions, cancelTerms, approval, children } = props;
  const { type, editor, document, readOnly, isBusy, isApproving } = state;
  const isWide = useMediaQuery('(min-width: 1340px)', { noSsr: true });
  useShortcuts();
  useDocumentStore(state);
  useNextDocument(state);

  const buttons = !readOnly && <DraftActions state={state} />;
  // A document that is only read has its date and note among its notices.
  const others = state.sections.flat().filter(([name]) => name !== 'date' && name !== 'note');
  const facts = useFacts(type.resource, others, document).map(([label, value]) => (
    <Fact key={label} label={label}>
      {value}
    </Fact>
  ));
  const declared = readOnly
    ? facts.length > 0 && <Panel>{facts}</Panel>
    : state.sections.map((fields, index) => (
        <Panel key={index}>
          <FieldInputs fields={fields} />
        </Panel>
      ));

  return (
    <>
      <DocumentHeader {...{ state, cancelTerms }}>{actions}</DocumentHeader>
      <EditorForm
        editor={editor}
        resource={type.resource}
        readOnly={readOnly}
        onSubmit={async (event) => event?.preventDefault()}
      >
        <DocumentNotices state={state} />
        <FormNotices editor={editor} />
        {/* What is typed during a save would be lost when its answer arrives. A code in the product box waits. */}
        <Box
          sx={{ pointerEvents: isBusy ? 'none' : undefined }}
          onBeforeInputCapture={(event) => isBusy && !isProductBox(event.target) && event.preventDefault()}
        >
          {isWide ? (
            <Box sx={BESIDE}>
              {children}
              <Stack spacing={1.5} sx={{ position: 'sticky', top: 64 }}>
                {party}
                <Panel>
                  {totals}
                  {buttons}
                </Panel>
                {declared}
                {more}
              </Stack>
            </Box>
          ) : (
            <Stack useFlexGap spacing={1.5}>
              {party}
              {children}
              {totals && <Panel>{totals}</Panel>}
              {declared}
              {more}
              {buttons && (
                <BottomBar>
                  <Box sx={{ flexGrow: 1 }}>{headline}</Box>
                  {buttons}
                </BottomBar>
              )}
            </Stack>
          )}
        </Box>
      </EditorForm>
      <EndsDocumentContext value>{isApproving && document && approval(document)}</EndsDocumentContext>
    </>
  );
}
