import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useAction } from '../providers/useApi';
import { ConfirmDialog } from './ConfirmDialog';

interface ConfirmButtonProps {
  label: string;
  icon: ReactNode;
  title: string;
  message: string;
  write: () => Promise<unknown>;
  onDone: () => void;
}

/** A red button that asks before it takes something away. */
export function ConfirmButton({ label, icon, write, onDone, ...question }: ConfirmButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const action = useAction(write, onDone);
  return (
    <>
      <Button
        color="error"
        variant="outlined"
        startIcon={icon}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      >
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          {...question}
          danger
          confirmLabel={label}
          busy={action.isPending}
          onConfirm={() => action.mutate(undefined, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
