import { Alert, Button } from '@mui/material';
import { useState, type ReactNode, type Ref } from 'react';
import { useCloseNotification, useNotify, useTranslate } from 'react-admin';
import { errorMessage } from '../../providers/apiError';
import { followTask } from '../../providers/tasks';
import { openPrintTab, showInTab, whileOpen } from './printTab';

/** Asks the server for a paper. Undefined when there turns out to be nothing to print. */
type FetchPaper = (signal: AbortSignal) => Promise<Response | undefined>;

function Trouble(props: { message: string; onRetry: () => void; ref?: Ref<HTMLDivElement> }): ReactNode {
  const { message, onRetry, ref } = props;
  const translate = useTranslate();
  const close = useCloseNotification();

  function retry(): void {
    close();
    onRetry();
  }
  const action = (
    <Button color="inherit" size="small" onClick={retry} sx={{ whiteSpace: 'nowrap' }}>
      {translate('actions.retry')}
    </Button>
  );
  return (
    <Alert ref={ref} severity="error" variant="filled" action={action}>
      {message}
    </Alert>
  );
}

/** The one way to print: the paper opens in a new tab. Call `print` straight from a click or key press. */
export function usePrint(): { print: (fetchPaper: FetchPaper) => void; isPrinting: boolean } {
  const translate = useTranslate();
  const notify = useNotify();
  const [isPrinting, setPrinting] = useState(false);

  async function print(fetchPaper: FetchPaper): Promise<void> {
    const complain = (message: string): void =>
      notify(<Trouble message={message} onRetry={() => void print(fetchPaper)} />, {
        autoHideDuration: null,
      });
    const tab = openPrintTab();
    if (!tab) return complain(translate('printing.blocked'));
    setPrinting(true);
    try {
      const file = await followTask(whileOpen(tab, async (signal) => (await fetchPaper(signal))?.blob()));
      if (file) showInTab(tab, file);
      else tab.close();
    } catch (error) {
      if (!tab.closed) complain(errorMessage(error));
      tab.close();
    } finally {
      setPrinting(false);
    }
  }

  return { print: (fetchPaper) => void print(fetchPaper), isPrinting };
}
