import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button, ButtonGroup } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { lazyDialog } from '../../ui/lazyDialog';
import { KeyHint } from '../shortcuts';
import type { PaperKind } from '../types';
import { usePrintPaper, type PendingSubject } from './usePrintPaper';

const PrintDialog = lazyDialog(() => import('./PrintDialog'), 'PrintDialog');

interface PrintButtonProps {
  /** The button prints the first. Its options offer the others. */
  papers: readonly [PaperKind, ...PaperKind[]];
  subject: () => PendingSubject;
  shortcut?: string;
  disabled?: boolean;
}

/** Prints at once with the remembered choices. The arrow beside it changes them. */
export function PrintButton({ papers, subject, shortcut, disabled }: PrintButtonProps): ReactNode {
  const translate = useTranslate();
  const [isChoosing, setChoosing] = useState(false);
  const { print, isPrinting } = usePrintPaper();
  const start = (paper: PaperKind): void => (isPrinting ? undefined : print(paper, subject()));
  return (
    <>
      <ButtonGroup disabled={disabled}>
        <Button startIcon={<PrintOutlined />} aria-keyshortcuts={shortcut} onClick={() => start(papers[0])}>
          {translate('printing.print')}
          {shortcut && <KeyHint name={shortcut} />}
        </Button>
        <Button
          aria-label={translate('printing.options')}
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
          sx={{ px: 0 }}
        >
          <ArrowDropDown fontSize="small" />
        </Button>
      </ButtonGroup>
      {isChoosing && <PrintDialog papers={papers} onPrint={start} onClose={() => setChoosing(false)} />}
    </>
  );
}
