import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { today } from '../../../../domain/dates';
import { FIRST_TAX_YEAR, type TaxBook, yearOf } from '../../../../domain/household-tax';
import { useAccess } from '../../../providers/access';
import type { QueryOf } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { Columns } from '../../../ui/Columns';
import { DownloadButton } from '../../../ui/DownloadButton';
import { CheckBox } from '../../../ui/inputs/CheckBox';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { EmptyState, Loaded } from '../../../ui/states';
import { useUrlState } from '../../../ui/useUrlState';
import { FigureTable } from '../../../editor/links/FigureTable';
import { PeriodPicker, usePeriod } from '../../../editor/links/PeriodPicker';
import { WorkingFigures } from '../rules/WorkingFigures';
import { Assumptions } from './Assumptions';
import { OfHousehold } from './OfHousehold';

type Subject = QueryOf<'/tax/books/s2d'>;

function Book({ book, query, children }: { book: TaxBook; query: object; children: ReactNode }): ReactNode {
  const translate = useTranslate();
  const number = `S${book.slice(1)}-HKD`;
  const asked = { ...query, book };
  return (
    <Box
      role="group"
      aria-label={number}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '1 1 200px' }}>
        <Typography sx={{ fontWeight: 600 }}>{number}</Typography>
        <Typography variant="body2" color="textSecondary">
          {translate(`taxes.books.${book}`)}
        </Typography>
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <DownloadButton label="PDF" aria-label={`${number} PDF`} path="/tax/books/export-pdf" body={asked} />
        <DownloadButton label="Excel" aria-label={`${number} Excel`} path="/tax/books/export" query={asked} />
      </Box>
      {children}
    </Box>
  );
}

const STOCK_FIGURES = [
  'issue_value',
  'moving_issue_value',
  'closing_value',
  'moving_closing_value',
  'closing_difference',
] as const;

function StockValues({ query }: { query: Subject }): ReactNode {
  const translate = useTranslate();
  return (
    <Loaded query={useApiQuery('/tax/books/s2d', { query })}>
      {({ data }) => (
        <FigureTable
          title={translate('taxes.books.averages')}
          rows={STOCK_FIGURES.map((name) => ({
            label: translate(`taxes.books.figures.${name}`),
            amount: data[name] ?? 0,
            level: name.startsWith('moving') ? 'part' : undefined,
          }))}
        />
      )}
    </Loaded>
  );
}

function Books({ store_id }: { store_id: number }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [params, change] = useUrlState();
  const { startDate, endDate } = usePeriod();
  const [first, end] = [`${FIRST_TAX_YEAR}-01-01`, endDate ?? today()];
  const period = { store_id, 'date[startDate]': startDate ?? first, 'date[endDate]': end };
  const product_id = Number(params.get('product_id')) || undefined;
  const by_day = params.get('by_day') === '0' ? 0 : 1;
  const standings = useApiQuery('/tax/standing', { query: { store_id, on: end } });
  const isOpen = (book: TaxBook): boolean => can('cost-list') || (book !== 's2c' && book !== 's2d');

  return (
    <>
      <PageHeader title={translate('taxes.books.name')} />
      <WorkingFigures />
      <PeriodPicker />
      <Loaded query={standings}>
        {({ data: [standing] }) => {
          const lack =
            yearOf(end) < FIRST_TAX_YEAR ? 'taxes.books.too_early' : 'taxes.books.needs_all_stores';
          if (!standing) return <EmptyState title={translate(lack, { year: FIRST_TAX_YEAR })} />;
          const books = standing.books.filter(isOpen);
          return (
            <Columns aside={<Assumptions of="books" />}>
              <Section title={translate(`fields.${standing.method}_method`)}>
                <CheckBox
                  label={translate('taxes.books.by_day')}
                  value={by_day === 1}
                  onChange={(isOn) => change({ by_day: isOn ? null : 0 })}
                  sx={{ mt: -1.5 }}
                />
                {books.map((book) => (
                  <Book
                    key={book}
                    book={book}
                    query={{ ...period, by_day, ...(book === 's2d' && { product_id }) }}
                  >
                    {book === 's2d' && can('product-list') && (
                      <PickerBox
                        source="/common/get-product-options"
                        query={{ store_id, kind: 'goods' }}
                        label={translate('taxes.books.one_product')}
                        value={product_id ?? null}
                        onChange={(id) => change({ product_id: id })}
                        sx={{ flex: '1 1 100%', mt: 0.5 }}
                      />
                    )}
                  </Book>
                ))}
              </Section>
              {books.includes('s2d') && <StockValues query={{ ...period, product_id }} />}
            </Columns>
          );
        }}
      </Loaded>
    </>
  );
}

export function BooksPage(): ReactNode {
  const title = useTranslate()('taxes.books.name');
  return <OfHousehold title={title}>{(id) => <Books store_id={id} />}</OfHousehold>;
}
