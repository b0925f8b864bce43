import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Popover, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { useHeldPageStore } from '../../providers/storeChoice';
import { useShownStoreId, useStoreOf } from '../../ui/shownStore';
import { StoreMenu } from './StoreMenu';
import { useAskedSwitch } from './useAskedSwitch';
import { useLostStoreNotice } from './useStoreSwitch';

// A phone's header has little room, and a branch's name differs from its siblings' at its end.
const NAME = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: { xs: 2, sm: 1 },
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  textAlign: 'left',
  fontWeight: 600,
  fontSize: { xs: '0.8125rem', sm: '0.875rem' },
  lineHeight: { xs: 1.2, sm: 1.5 },
};

/** Names the store whose figures are on screen, and lets a user with several choose another, or all. */
export function StoreSwitcher(): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const shownId = useShownStoreId();
  const store = useStoreOf(shownId);
  const isFixed = useHeldPageStore()?.id === 'all' || user.stores.length < 2;
  const stores = useAskedSwitch();
  const [anchor, setAnchor] = useState<Element | null>(null);
  useLostStoreNotice();

  function choose(id: number | undefined): void {
    setAnchor(null);
    stores.choose(id);
  }

  const all = user.stores.length > 1 ? translate('fields.all_stores') : user.stores[0]?.name;
  const name = shownId === 'all' ? all : (store?.name ?? translate('fields.another_store'));
  const label = (
    <Typography component="span" sx={NAME}>
      {name}
    </Typography>
  );
  return (
    <Box sx={{ flex: '1 1 0', minWidth: 0 }}>
      {isFixed ? (
        label
      ) : (
        <Button
          color="inherit"
          aria-label={`${translate('shell.stores.switch')}: ${name}`}
          aria-haspopup="menu"
          endIcon={<ExpandMore />}
          onClick={(event) => setAnchor(event.currentTarget)}
          sx={{
            maxWidth: '100%',
            px: { xs: 0.5, sm: 1 },
            whiteSpace: 'normal',
            '& .MuiButton-endIcon': { ml: 0.25 },
          }}
        >
          {label}
        </Button>
      )}
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
        onClose={() => setAnchor(null)}
        slotProps={{ paper: { sx: { width: 340, maxHeight: 'min(480px, 80dvh)' } } }}
      >
        <StoreMenu onChoose={choose} />
      </Popover>
      {stores.question}
    </Box>
  );
}
