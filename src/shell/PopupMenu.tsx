import { Menu } from '@mui/material';
import { useState, type MouseEvent, type ReactNode } from 'react';

interface PopupMenuProps {
  /** Draws the button that opens it, with these props. */
  button: (props: { 'aria-haspopup': 'menu'; onClick: (event: MouseEvent) => void }) => ReactNode;
  children: ReactNode;
}

/** A menu that closes on any choice. */
export function PopupMenu({ button, children }: PopupMenuProps): ReactNode {
  const [anchor, setAnchor] = useState<Element | null>(null);
  const close = (): void => setAnchor(null);
  return (
    <>
      {button({ 'aria-haspopup': 'menu', onClick: (event) => setAnchor(event.currentTarget) })}
      <Menu open={anchor !== null} anchorEl={anchor} onClose={close} onClick={close}>
        {children}
      </Menu>
    </>
  );
}
