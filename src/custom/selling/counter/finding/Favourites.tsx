import { Box, ButtonBase, Typography } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import type { Device } from '../../../../device';
import { unitNamed } from '../../../../editor/lines/line';
import { Thumbnail } from '../../../../ui/Thumbnail';
import { priceOfOne } from '../basket/pricedBasket';
import { inSaleUnit, type Finding } from './useFinding';

/** Until the store chooses its own, so that a touch screen can sell from the first day. */
const SAMPLE = 12;

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(172px, 1fr))',
  gap: 1,
  flexShrink: 0,
  maxHeight: 'max(30dvh, 170px)',
  overflowY: 'auto',
  m: '-2px',
  p: '2px',
};

const TILE = {
  justifyContent: 'start',
  gap: 1,
  height: 68,
  p: 0.75,
  textAlign: 'left',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  touchAction: 'manipulation',
  '&:hover': { borderColor: 'primary.main' },
  '&:active': { bgcolor: 'action.selected' },
};

const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  lineHeight: 1.25,
  fontWeight: 500,
};

interface FavouritesProps {
  device: Device;
  agencyId: number | undefined;
  onPick: Finding['take'];
}

export const Favourites = memo(function Favourites({ device, agencyId, onPick }: FavouritesProps) {
  const translate = useTranslate();
  const chosen = device.setup.favourites
    .flatMap(({ id }) => device.product(id) ?? [])
    .filter(({ off_sale }) => !off_sale);
  const tiles = (chosen.length > 0 ? chosen : device.search('', SAMPLE)).map(inSaleUnit);
  return (
    <Box role="group" aria-label={translate('fields.favourite_ids')} sx={GRID}>
      {tiles.map((tile) => {
        const { product, unit } = tile;
        const price = priceOfOne(translate, device, agencyId, product, unitNamed(product, unit));
        return (
          <ButtonBase key={product.id} title={product.name} onClick={() => onPick(tile)} sx={TILE}>
            {product.image_path && <Thumbnail source={product.image_path} size={52} />}
            <Box component="span" sx={{ minWidth: 0, pl: product.image_path ? 0 : 0.5 }}>
              <Typography component="span" variant="body2" sx={TWO_LINES}>
                {product.name}
              </Typography>
              <Typography
                component="span"
                variant="body2"
                color="textSecondary"
                noWrap
                sx={{ display: 'block' }}
              >
                <Box component="b" sx={{ color: 'primary.main' }}>
                  {formatMoney(price)}
                </Box>
                /{unit}
              </Typography>
            </Box>
          </ButtonBase>
        );
      })}
    </Box>
  );
});
