import Close from '@mui/icons-material/Close';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { DeviceProduct } from '../../../device';
import { QuantityStepper } from '../../../editor/lines/QuantityStepper';
import { IconAction } from '../../../ui/IconAction';
import { MoneyBox } from '../../../ui/inputs/NumberBox';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import type { LineEstimate, RoadLine } from './roadOrder';

interface RoadLineRowProps {
  line: RoadLine;
  product: DeviceProduct | undefined;
  estimate: LineEstimate | undefined;
  onChange: (line: RoadLine) => void;
  onRemove: () => void;
}

export function RoadLineRow({ line, product, estimate, onChange, onRemove }: RoadLineRowProps): ReactNode {
  const translate = useTranslate();
  const units = product ? [product.unit, ...product.alt_units.map(({ name }) => name)] : [];
  return (
    <Box sx={{ display: 'grid', gap: 1, pb: 1.5, borderBottom: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', fontWeight: 600 }}>
        <span>{product?.name}</span>
        <IconAction label={translate('road.remove')} onClick={onRemove}>
          <Close />
        </IconAction>
      </Box>
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { xs: '1fr 1fr', sm: '200px 1fr 1fr' } }}>
        <Box sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}>
          <QuantityStepper
            ariaLabel={translate('fields.quantity')}
            unit={line.unit}
            value={line.quantity}
            onChange={(quantity) => onChange({ ...line, quantity })}
          />
        </Box>
        <SelectBox
          ariaLabel={translate('fields.unit')}
          choices={units.map((name) => ({ value: name, label: name }))}
          value={line.unit}
          onChange={(unit) => onChange({ ...line, unit: String(unit), unit_price: null })}
        />
        <MoneyBox
          ariaLabel={translate('fields.unit_price')}
          placeholder={estimate && formatMoney(estimate.price)}
          value={line.unit_price}
          onChange={(unit_price) => onChange({ ...line, unit_price })}
        />
      </Box>
      {!estimate?.isValid && (
        <Typography variant="body2" color="error">
          {estimate
            ? translate('road.invalid_line', { price: formatMoney(estimate.least) })
            : translate('road.off_sale')}
        </Typography>
      )}
    </Box>
  );
}
