import { sendJson, toFormData } from '../../providers/http';
import { useToast } from '../../providers/useApi';
import type { Resource, Row } from '../types';

/**
 * Sends a picked image, or with null its removal, once the record is saved. The record stands even if
 * its image is refused, so that is told and not thrown: saving again would make a second record.
 */
export function useImageSave({ api }: Resource): (record: Row, image: unknown) => Promise<Row> {
  const toast = useToast();
  return async (record, image) => {
    if (!api.image || image === undefined) return record;
    const body = image === null ? undefined : toFormData({ image });
    try {
      const path = { id: record.id };
      return (await sendJson<{ data: Row }>(body ? 'put' : 'delete', api.image, { path, body })).data;
    } catch (error) {
      toast.failure(error);
      return record;
    }
  };
}
