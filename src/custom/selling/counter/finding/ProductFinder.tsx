import { Alert, Box, Typography } from '@mui/material';
import { type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import { formatQuantity } from '../../../../../domain/quantity';
import { useConnection, type Device } from '../../../../device';
import { unitNamed } from '../../../../editor/lines/line';
import { ProductBox } from '../../../../editor/products/ProductBox';
import { CameraButton } from '../../../../editor/scanning/CameraButton';
import { addScan } from '../../../../ui/keyboard/waitingScans';
import { lazyExtra } from '../../../../ui/lazyExtra';
import type { Basket } from '../basket/basket';
import { focusQuantity } from '../basket/BasketLines';
import { priceOfOne } from '../basket/pricedBasket';
import type { Finding } from './useFinding';

const NewProductOffer = lazyExtra(
  () => import('../../../../editor/scanning/NewProductOffer'),
  'NewProductOffer',
);

const BAR = {
  position: 'relative',
  zIndex: 4,
  display: 'flex',
  alignItems: 'start',
  gap: 1,
  '& .MuiInputBase-root': { height: 46, fontSize: '1rem' },
  '& .MuiFormHelperText-root': { fontSize: '0.9375rem', fontWeight: 600, lineHeight: 1.3 },
};

interface ProductFinderProps {
  device: Device;
  basket: Basket;
  finding: Finding;
  isTouch: boolean;
}

export function ProductFinder({ device, basket, finding, isTouch }: ProductFinderProps): ReactNode {
  const { search, scan, unknownBarcode } = finding;
  const translate = useTranslate();
  const { isOnline } = useConnection();
  const latest = basket.lines.find(({ key }) => key === basket.latest);

  function scanAfresh(code: string): void {
    search.clear();
    scan(code);
  }

  return (
    <div>
      <Box sx={BAR}>
        <ProductBox search={search} autoFocus={!isTouch} onLeave={focusQuantity}>
          {({ product, unit }) => (
            <Box sx={{ display: 'flex', alignItems: 'center', gap: 2, minHeight: 36 }}>
              <Box sx={{ flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                <Typography sx={{ fontWeight: 600 }}>{product.name}</Typography>
                <Typography variant="body2" color="textSecondary">
                  {product.code}
                </Typography>
              </Box>
              <Typography noWrap sx={{ flexShrink: 0, fontVariantNumeric: 'tabular-nums' }}>
                <b>
                  {formatMoney(
                    priceOfOne(translate, device, basket.agency_id, product, unitNamed(product, unit)),
                  )}
                </b>
                /{unit}
              </Typography>
            </Box>
          )}
        </ProductBox>
        <CameraButton onCode={scanAfresh} sx={{ minWidth: 46, height: 46, px: 0 }}>
          {(search.failure ?? latest) && (
            <Alert severity={search.failure ? 'error' : 'success'} sx={{ overflowWrap: 'anywhere' }}>
              {search.failure ?? `${latest?.name}: ${formatQuantity(latest?.quantity || 0)} ${latest?.unit}`}
            </Alert>
          )}
        </CameraButton>
      </Box>
      {unknownBarcode && isOnline && (
        <NewProductOffer
          storeId={device.setup.store_id}
          barcode={unknownBarcode}
          onSaved={() => void device.refresh().then(() => addScan(unknownBarcode))}
        />
      )}
    </div>
  );
}
