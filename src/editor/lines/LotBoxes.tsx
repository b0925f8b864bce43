import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { LotName } from '../../../domain/lots';
import { DateBox } from '../../ui/inputs/DateBox';
import { TextBox } from '../../ui/inputs/TextBox';
import type { LineProblems } from '../lineTypes';

interface LotBoxesProps {
  value: Partial<LotName>;
  onChange: (patch: Partial<LotName>) => void;
  problems?: LineProblems;
}

/** For a lot's name and date, as they stand on its box. */
export function LotBoxes({ value, onChange, problems }: LotBoxesProps): ReactNode {
  const translate = useTranslate();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: '1fr 156px',
        gap: 1,
        flex: '0 1 310px',
        // As high as the date beside it.
        '&&& .MuiInputBase-input': { px: 1.75, py: '8.5px' },
      }}
    >
      <TextBox
        name="lot"
        label={translate('fields.lot')}
        value={value.lot ?? null}
        error={problems?.lot}
        onChange={(lot) => onChange({ lot: lot || null })}
      />
      <DateBox
        name="expires_on"
        label={translate('fields.expires_on')}
        value={value.expires_on ?? null}
        error={problems?.expires_on}
        onChange={(expires_on) => onChange({ expires_on })}
      />
    </Box>
  );
}
