import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { ApiPath } from '../../providers/apiTypes';
import { dataProvider } from '../../providers/dataProvider';
import type { Filters } from '../../schema/types';
import { usePrint } from './usePrint';

interface PrintReportProps {
  path: ApiPath<'post'>;
  filters: Filters;
  /** The rest of the request's body. */
  more?: object;
}

/** Prints a report for the store, the search and the period on screen. */
export function PrintReport({ path, filters, more }: PrintReportProps): ReactNode {
  const translate = useTranslate();
  const { print, isPrinting } = usePrint();
  const text = (name: string): string | undefined => String(filters[name] ?? '') || undefined;
  const body = {
    store_id: Number(filters.store_id) || undefined,
    keyword: text('keyword'),
    date: { startDate: text('date[startDate]'), endDate: text('date[endDate]') },
    ...more,
  };
  return (
    <Button
      variant="outlined"
      startIcon={<PrintOutlined />}
      loading={isPrinting}
      onClick={() => print((signal) => dataProvider.file(path, { body, signal }))}
    >
      {translate('printing.print')}
    </Button>
  );
}
