// A stop may be paid partly in cash, which `collected` now holds alone, and partly by transfer.
export default (): string => `
alter table trip_stops add column transferred bigint not null default 0;
alter table trip_stops add column transfer_receipt_id bigint references documents;
update trip_stops set transferred = collected, collected = 0, transfer_receipt_id = receipt_id, receipt_id = null
where payment_method = 'banking';
alter table trip_stops drop column payment_method;
`;
