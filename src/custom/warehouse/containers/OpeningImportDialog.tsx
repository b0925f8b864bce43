import { Box, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { type Day, formatDay, isDay, today } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { formatQuantity } from '../../../../domain/quantity';
import { dataProvider } from '../../../providers/dataProvider';
import { DownloadButton } from '../../../ui/DownloadButton';
import { DateBox } from '../../../ui/inputs/DateBox';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { useOneStore } from '../../../ui/shownStore';
import { TrialImportDialog } from '../../../editor/sheets/TrialImportDialog';
import { PARTY_KINDS } from './lists';

export function OpeningImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const store_id = useOneStore();
  const [party, setParty] = useState<string | number>('agent');
  const [date, setDate] = useState<Day | null>(today());
  return (
    <TrialImportDialog
      title={translate('containers.import.name')}
      terms={{ store_id, party, date }}
      send={(body) => dataProvider.act('/container-balances/import', { body })}
      statsOf={({ created, updated, unchanged, quantity, deposit }) => [
        { label: translate('import.figures.created'), value: formatQuantity(created) },
        { label: translate('import.figures.updated'), value: formatQuantity(updated) },
        { label: translate('price_grid.import.unchanged'), value: formatQuantity(unchanged) },
        { label: translate('fields.quantity'), value: formatQuantity(quantity) },
        { label: translate('fields.deposit'), value: deposit },
      ]}
      maxRows={LIMITS.containerRows}
      remark={translate('containers.import.remark', {
        date: formatDay(date && isDay(date) ? date : today()),
      })}
      onClose={onClose}
    >
      <Typography color="textSecondary">{translate('containers.import.hint')}</Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <ToggleBox
          label={translate('fields.party_kind')}
          choices={PARTY_KINDS}
          value={party}
          onChange={setParty}
          sx={{ width: { sm: 260 } }}
        />
        <DateBox
          label={translate('fields.date')}
          value={date}
          onChange={setDate}
          sx={{ width: { sm: 200 } }}
        />
        <DownloadButton
          label={translate('containers.import.template')}
          path="/container-balances/import/template"
        />
      </Box>
    </TrialImportDialog>
  );
}
