import { Badge, Box, Button, Popover } from '@mui/material';
import { Suspense, useState, type MouseEvent, type ReactNode } from 'react';
import { IconAction } from '../../ui/IconAction';

interface PanelButtonProps {
  /** Of the panel, and of a button without `text`. */
  name: string;
  text?: string;
  icon: ReactNode;
  /** Tints it. */
  isOn?: boolean;
  /** Without a frame, among the list's tools. */
  isQuiet?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button of a list's toolbar, with a panel that drops from it and may load on demand. */
export function PanelButton({ name, text, icon, isOn, isQuiet, children }: PanelButtonProps): ReactNode {
  const [anchor, setAnchor] = useState<Element | null>(null);
  const close = (): void => setAnchor(null);
  const opener = {
    'aria-haspopup': 'dialog',
    onClick: (event: MouseEvent) => setAnchor(event.currentTarget),
  } as const;
  const side = isQuiet ? 'right' : 'left';
  return (
    <>
      {text === undefined ? (
        <IconAction label={name} {...opener}>
          <Badge color="primary" variant="dot" invisible={!isOn}>
            {icon}
          </Badge>
        </IconAction>
      ) : (
        <Button
          variant={isQuiet ? 'text' : 'outlined'}
          color={isQuiet && isOn ? 'primary' : 'secondary'}
          startIcon={icon}
          aria-label={text.startsWith(name) ? undefined : `${name}: ${text}`}
          sx={{
            height: isQuiet ? 32 : 37,
            maxWidth: isQuiet ? 240 : '100%',
            px: 1.5,
            flexShrink: 1,
            fontWeight: 500,
            '&& svg': { fontSize: 17 },
            ...(isOn && { bgcolor: 'action.selected', color: isQuiet ? undefined : 'text.primary' }),
          }}
          {...opener}
        >
          <Box component="span" sx={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
            {text}
          </Box>
        </Button>
      )}
      {anchor && (
        <Suspense>
          <Popover
            open
            anchorEl={anchor}
            onClose={close}
            anchorOrigin={{ vertical: 'bottom', horizontal: side }}
            transformOrigin={{ vertical: -6, horizontal: side }}
            slotProps={{ paper: { role: 'dialog', 'aria-label': name, sx: { width: isQuiet ? 280 : 340 } } }}
          >
            {children(close)}
          </Popover>
        </Suspense>
      )}
    </>
  );
}
