import { Box, Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useStore, useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { CART_TYPES, LABEL_SYMBOLS, MAX_LABELS } from '../../../../domain/printing';
import { formatQuantity } from '../../../../domain/quantity';
import type { BodyOf } from '../../../providers/apiTypes';
import { choicesOf } from '../../../ui/choices';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { Modal } from '../../../ui/Modal';
import { LAYOUT_CHOICES } from '../../../editor/printing/choices';
import { profileFor } from '../../../editor/printing/papers';
import { usePrint } from '../../../editor/printing/usePrint';
import { dataProvider } from '../../../providers/dataProvider';
import { hasWholeCopies, LabelRows, type LabelRow } from './LabelRows';

type Design = Pick<BodyOf<'/export-qr-code'>, 'layout' | 'symbol' | 'qrType'>;

const USUAL_DESIGN: Design = { symbol: 'qr', qrType: 'order' };
const OPTIONS = { display: 'grid', gridTemplateColumns: { xs: '100%', sm: '1fr 1fr' }, gap: 2, mb: 2 };

export interface LabelDialogProps {
  storeId: number;
  rows: LabelRow[];
  onClose: () => void;
}

export function LabelDialog({ storeId, onClose, ...start }: LabelDialogProps): ReactNode {
  const translate = useTranslate();
  const { print, isPrinting } = usePrint();
  const [rows, setRows] = useState(start.rows);
  const [design, setDesign] = useStore('print.label', USUAL_DESIGN);
  const choose = (name: keyof Design) => (value: unknown) =>
    setDesign({ ...design, [name]: value ?? undefined });
  const products = rows.flatMap(({ product_id, unit, copies }) =>
    copies ? { product_id, unit, copies } : [],
  );
  const count = sumBy(products, ({ copies }) => Math.max(Math.trunc(copies), 0));
  const isTooMany = count > MAX_LABELS;
  const disabled = isPrinting || count === 0 || isTooMany || !rows.every(hasWholeCopies);

  const printAs = (path: '/export-qr-code' | '/export-qr-code-html') => () =>
    print(async (signal) => {
      const layout = design.layout ?? (await profileFor(storeId, 'label'))?.label_layout;
      return dataProvider.file(path, { body: { ...design, layout, products }, signal });
    });

  return (
    <Modal title={translate('labels.print')} onClose={onClose}>
      <DialogContent dividers sx={{ px: { xs: 2, sm: 3 }, pt: 2.5, pb: 1 }}>
        <Box sx={OPTIONS}>
          <SelectBox
            label={translate('fields.label_layout')}
            emptyLabel={translate('printing.by_profile')}
            choices={LAYOUT_CHOICES}
            value={design.layout ?? null}
            onChange={choose('layout')}
            sx={{ gridColumn: '1 / -1' }}
          />
          <ToggleBox
            label={translate('labels.symbol')}
            choices={choicesOf('labels.symbols', LABEL_SYMBOLS)}
            value={design.symbol ?? 'qr'}
            onChange={choose('symbol')}
          />
          {design.symbol !== 'barcode' && (
            <SelectBox
              label={translate('labels.cart')}
              choices={choicesOf('cart.types', CART_TYPES)}
              value={design.qrType ?? null}
              onChange={choose('qrType')}
            />
          )}
        </Box>
        <LabelRows rows={rows} onChange={setRows} />
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Typography role="status" color={isTooMany ? 'error' : 'textSecondary'} sx={{ flexGrow: 1 }}>
          {translate(isTooMany ? 'labels.too_many' : 'labels.count', {
            total: formatQuantity(count),
            limit: formatQuantity(MAX_LABELS),
          })}
        </Typography>
        <Button variant="outlined" disabled={disabled} onClick={printAs('/export-qr-code-html')}>
          {translate('labels.as_html')}
        </Button>
        <Button variant="contained" disabled={disabled} onClick={printAs('/export-qr-code')}>
          {translate('labels.as_pdf')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
