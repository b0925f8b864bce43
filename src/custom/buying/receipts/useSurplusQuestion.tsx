import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { ApiError } from '../../../providers/apiError';
import { CheckBox } from '../../../ui/inputs/CheckBox';

interface SurplusQuestion {
  /** Takes every refusal of the approval. */
  hear: (error: unknown) => void;
  /** Nothing until the server has asked. */
  question: ReactNode;
  over_order: true | undefined;
}

/** Asks whether to receive more than remains on a stock-in's purchase order. */
export function useSurplusQuestion(): SurplusQuestion {
  const translate = useTranslate();
  const [isAsked, setAsked] = useState(false);
  const [isAllowed, setAllowed] = useState<boolean | null>(false);
  return {
    hear(error) {
      if (error instanceof ApiError && error.fields.over_order) setAsked(true);
    },
    question: isAsked && (
      <CheckBox label={translate('fields.over_order')} value={isAllowed} onChange={setAllowed} />
    ),
    over_order: isAllowed || undefined,
  };
}
