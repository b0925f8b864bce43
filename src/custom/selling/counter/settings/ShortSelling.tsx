import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { dataProvider } from '../../../../providers/dataProvider';
import { useAction } from '../../../../providers/useApi';
import { CheckBox } from '../../../../ui/inputs/CheckBox';
import { Section } from '../../../../ui/Section';
import { useStoreOf } from '../../../../ui/shownStore';

export function ShortSelling({ storeId: id }: { storeId: number }): ReactNode {
  const translate = useTranslate();
  const store = useStoreOf(id);
  const save = useAction((isOn: boolean) =>
    dataProvider.put('/stores/{id}', { path: { id }, body: { sells_short: isOn ? 1 : 0 } }),
  );
  return (
    <Section title={translate('fields.stock_quantity')}>
      <CheckBox
        label={translate('fields.sells_short')}
        helperText={translate('counter_sales.short_hint')}
        value={save.isPending ? save.variables : store?.sells_short === 1}
        onChange={(isOn) => save.mutate(Boolean(isOn))}
      />
    </Section>
  );
}
