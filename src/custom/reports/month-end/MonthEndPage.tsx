import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { elapsed, previousPeriod } from '../../../../domain/comparison';
import { useAccess } from '../../../providers/access';
import { goesBeyondDefaults } from '../../../providers/funds';
import { useApiQuery } from '../../../providers/useApi';
import { Columns } from '../../../ui/Columns';
import { DownloadButton } from '../../../ui/DownloadButton';
import { PageHeader } from '../../../ui/PageHeader';
import { Loaded } from '../../../ui/states';
import { useFilteredStore } from '../../../ui/shownStore';
import { during } from '../../../editor/links/listPath';
import { Standings } from '../../tax/household/Standings';
import { FundFigures } from '../dashboard/FundFigures';
import { ClosingCard } from './ClosingCard';
import { FigureTable } from '../../../editor/links/FigureTable';
import { outsideProfitRows, profitRows, vatPanelRows } from './figures';
import { PeriodPicker, usePeriod } from '../../../editor/links/PeriodPicker';

export function MonthEndPage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const store = useFilteredStore();
  const { startDate, endDate } = usePeriod();
  const query = {
    store_id: store?.id,
    'date[startDate]': startDate ?? undefined,
    'date[endDate]': endDate ?? undefined,
  };
  const summary = useApiQuery('/month-end', { query });
  const span = elapsed(startDate, endDate);
  const compared = span && previousPeriod(span);
  const before = useApiQuery('/month-end', {
    query: { ...query, ...during(compared?.start, compared?.end) },
    enabled: compared !== undefined,
  }).data?.data;
  const view = { access, translate, filters: { store_id: store?.id, ...during(startDate, endDate) } };

  return (
    <>
      <PageHeader
        title={translate('month_end.name')}
        action={<DownloadButton label={translate('list.export')} path="/month-end/export" query={query} />}
      />
      <PeriodPicker />
      <Loaded query={summary}>
        {({ data }) => (
          <Columns
            aside={
              <>
                {data.has_vat && (
                  <FigureTable title={translate('month_end.vat')} rows={vatPanelRows(data, view)} />
                )}
                <Standings storeId={store?.id} on={endDate ?? undefined} />
                {data.funds && access.has('funds', store?.id) && goesBeyondDefaults(data.funds) && (
                  <FundFigures funds={data.funds} filters={view.filters} />
                )}
                <ClosingCard store={store} query={query} filters={view.filters} debts={data.debts} />
              </>
            }
          >
            <FigureTable
              title={translate('month_end.result')}
              rows={profitRows(data, view)}
              previous={compared && before && { span: compared, rows: profitRows(before, view) }}
            />
            <FigureTable title={translate('month_end.outside_profit')} rows={outsideProfitRows(data, view)} />
          </Columns>
        )}
      </Loaded>
    </>
  );
}
