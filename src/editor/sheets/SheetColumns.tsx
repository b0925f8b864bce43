import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../domain/quantity';
import { SelectBox } from '../../ui/inputs/SelectBox';
import { FieldGrid } from '../../ui/Section';
import { fieldOf, withField, type Layout, type SheetCorrections } from './corrections';

const HEADER_ROWS_OFFERED = 30;

interface SheetColumnsProps {
  layout: Layout;
  corrections: SheetCorrections;
  correct: (corrections: SheetCorrections) => void;
  readOnly: boolean;
}

/** Another sheet or header has other columns, so choosing one drops the corrections below it. */
function SheetChoices({ layout, corrections, correct, readOnly }: SheetColumnsProps): ReactNode {
  const translate = useTranslate();
  const rows = Array.from({ length: HEADER_ROWS_OFFERED + 1 }, (_, row) => ({
    value: row,
    label: row === 0 ? 'import.columns.no_header' : translate('import.row', { row }),
  }));
  return (
    <FieldGrid>
      {layout.sheet && (
        <SelectBox
          label={translate('fields.sheet')}
          choices={layout.sheets.map((name) => ({ value: name, label: name }))}
          value={corrections.sheet ?? layout.sheet}
          readOnly={readOnly || layout.sheets.length < 2}
          onChange={(sheet) => correct({ sheet: String(sheet) })}
        />
      )}
      <SelectBox
        label={translate('fields.header_row')}
        choices={rows}
        value={corrections.header_row ?? layout.header_row}
        readOnly={readOnly}
        onChange={(row) => correct({ sheet: corrections.sheet, header_row: Number(row) })}
      />
    </FieldGrid>
  );
}

function Columns({ layout, corrections, correct, readOnly }: SheetColumnsProps): ReactNode {
  const translate = useTranslate();
  const choices = layout.fields.map(({ name, label, required }) => ({
    value: name,
    label: required ? `${label} *` : label,
  }));
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {layout.columns.map((column) => {
        const { index, letter, heading, samples } = column;
        const field = fieldOf(column, corrections);
        return (
          <Box
            component="li"
            key={index}
            sx={{
              display: 'grid',
              gridTemplateColumns: '20px minmax(0, 1fr) min(45%, 240px)',
              alignItems: 'center',
              gap: 1,
              py: 0.75,
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <Typography variant="body2" color="textSecondary">
              {letter}
            </Typography>
            <div>
              <Typography
                color={field ? undefined : 'textSecondary'}
                sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}
              >
                {heading}
              </Typography>
              <Typography variant="body2" color="textSecondary" noWrap title={samples.join('\n')}>
                {samples.join(' · ') || translate('import.columns.empty')}
              </Typography>
            </div>
            <SelectBox
              ariaLabel={translate('import.columns.column', { letter, heading })}
              emptyLabel={translate('import.columns.skip')}
              choices={choices}
              value={field}
              readOnly={readOnly}
              onChange={(name) =>
                correct(withField(corrections, layout, index, name === null ? null : String(name)))
              }
              sx={field ? undefined : { '& .MuiSelect-select': { color: 'text.secondary' } }}
            />
          </Box>
        );
      })}
    </Box>
  );
}

/** A file's sheet, header row and columns as the server read them, each to be corrected. */
export function SheetColumns(props: SheetColumnsProps): ReactNode {
  const translate = useTranslate();
  return (
    <>
      <SheetChoices {...props} />
      <Typography variant="body2" color="textSecondary" sx={{ my: 1.5 }}>
        {translate('import.columns.found', { rows: formatQuantity(props.layout.row_count) })}
      </Typography>
      <Columns {...props} />
    </>
  );
}
