import { useRef, useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useToast } from '../../providers/useApi';
import { ConfirmDialog } from '../ConfirmDialog';
import type { Editor, SubmitHandler } from './useEditor';

export interface Question {
  title: string;
  message: string;
  confirmLabel: string;
}

/** Saves at once, unless `doubt` has a question about the values. It asks the server, since the screen may be stale. */
export function useAskFirst<Values extends FieldValues>(
  { form }: Editor<Values>,
  save: SubmitHandler,
  doubt: (values: Values) => Promise<Question | null>,
): { submit: SubmitHandler; question: ReactNode } {
  const toast = useToast();
  const [question, setQuestion] = useState<Question | null>(null);
  const isBusy = useRef(false);

  const submit: SubmitHandler = async (event) => {
    event?.preventDefault();
    event?.stopPropagation();
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      const asked = (await form.trigger()) ? await doubt(form.getValues()) : null;
      if (asked) setQuestion(asked);
      else await save();
    } catch (error) {
      toast.failure(error);
    } finally {
      isBusy.current = false;
    }
  };

  function confirm(): void {
    setQuestion(null);
    void save();
  }

  return {
    submit,
    question: question && (
      <ConfirmDialog danger {...question} onConfirm={confirm} onClose={() => setQuestion(null)} />
    ),
  };
}
