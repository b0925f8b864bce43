import { GlobalStyles } from '@mui/material';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'react-admin';
import { createPortal } from 'react-dom';
import type { CounterSetup } from '../../../../device';
import type { Receipt } from './receipt';
import { ReceiptPaper } from './ReceiptPaper';

export const ROLLS = [80, 58] as const;
type Roll = (typeof ROLLS)[number];

/** What the head of each roll's printer reaches. */
const PRINTED = { 80: { width: '72mm', fontSize: '9pt' }, 58: { width: '48mm', fontSize: '7.5pt' } };
const MM_PER_PIXEL = 25.4 / 96;

const STYLES = (
  <GlobalStyles
    styles={{
      '#receipt': {
        margin: '0 auto',
        padding: '3mm 0 8mm',
        color: '#000',
        lineHeight: 1.35,
        fontWeight: 500,
        textRendering: 'geometricPrecision',
        overflowWrap: 'anywhere',
        '& section': { padding: '1.5mm 0' },
        '& section + section': { borderTop: '1px dashed' },
        '& small': { display: 'block', fontSize: '0.9em' },
        '& i': { display: 'block', marginTop: '1.5mm' },
        '& svg': { display: 'block', margin: '1.5mm auto 0.5mm' },
        '& .centred': { textAlign: 'center', textWrap: 'balance' },
        '& .strong': { fontSize: '1.12em', fontWeight: 750 },
        '& .title': { marginTop: '2mm', fontSize: '1.4em', fontWeight: 750 },
        '& .line + .line': { marginTop: '1mm' },
        '& .row': { display: 'flex', justifyContent: 'space-between', gap: '2mm' },
        '& .row > :last-of-type': { flexShrink: 0, fontVariantNumeric: 'tabular-nums' },
        '& .logo': { maxWidth: '30mm', maxHeight: '14mm' },
        '& .qr': { width: '32mm', height: '32mm', objectFit: 'contain' },
      },
      // Laid out but unseen, so that its length can be measured.
      '@media screen': { '#receipt': { position: 'fixed', top: 0, left: 0, visibility: 'hidden' } },
      '@media print': {
        'body:has(#receipt) > :not(#receipt)': { display: 'none' },
        'html:has(#receipt), body:has(#receipt)': { background: '#fff', colorScheme: 'light' },
      },
    }}
  />
);

export interface ReceiptPrinting {
  /** These two are the device's own choices. */
  roll: Roll;
  setRoll: (roll: Roll) => void;
  printsEach: boolean;
  setPrintsEach: (isOn: boolean) => void;
  job: { receipt: Receipt } | undefined;
  print: (receipt: Receipt) => void;
}

export function useReceiptPrinter(): ReceiptPrinting {
  const [roll, setRoll] = useStore<Roll>('counter/roll', 80);
  const [printsEach, setPrintsEach] = useStore('counter/prints_each', true);
  const [job, setJob] = useState<ReceiptPrinting['job']>();
  return { roll, setRoll, printsEach, setPrintsEach, job, print: (receipt) => setJob({ receipt }) };
}

/** Prints each job from this very page, so that no tab opens and no server is needed. */
export function ReceiptPrinter({
  printer: { job, roll },
  setup,
}: {
  printer: ReceiptPrinting;
  setup: CounterSetup;
}): ReactNode {
  const paper = useRef<HTMLDivElement>(null);
  const pageRule = useRef<HTMLStyleElement>(null);

  useEffect(() => {
    const [sheet, rule] = [paper.current, pageRule.current];
    if (!sheet || !rule) return;
    void Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode())).then(() => {
      // A page has no automatic length.
      const length = Math.ceil(sheet.offsetHeight * MM_PER_PIXEL) + 1;
      rule.textContent = `@page { size: ${sheet.dataset.roll}mm ${length}mm; margin: 0 }`;
      window.print();
    });
  }, [job]);

  return (
    job &&
    createPortal(
      <div id="receipt" ref={paper} lang="vi" data-roll={roll} style={PRINTED[roll]}>
        {STYLES}
        <style ref={pageRule} />
        <ReceiptPaper receipt={job.receipt} setup={setup} />
      </div>,
      document.body,
    )
  );
}
