import { DATA_DIR, LOG_FILE } from './home';

// The launcher speaks before anybody has chosen a language, so only Vietnamese, like the names of its files.

const ADVICE: [cause: RegExp, advice: string][] = [
  [/newer Sokho/, 'Dữ liệu đã được một bản Sokho mới hơn mở. Hãy giải nén bản mới nhất và mở Sokho từ đó.'],
  [
    /sokho restore|another secret key/,
    `Dữ liệu trong ${DATA_DIR} bị hỏng hoặc bị mất. Đừng xoá gì cả: hãy làm theo mục "Khi dữ liệu bị hỏng" trong tệp "Huong dan".`,
  ],
  [
    /as an administrator/,
    'Sokho đang chạy với quyền quản trị. Hãy bấm chuột phải vào "Tat Sokho", chọn "Run as administrator", rồi mở lại như thường.',
  ],
  [/disk is full|MB free|ENOSPC/, 'Ổ đĩa đã đầy. Hãy xoá bớt tệp không cần, rồi mở lại Sokho.'],
  [
    /Cannot find (module|package|native binding)|ended before it had started/,
    'Thư mục Sokho bị thiếu tệp. Hãy giải nén lại, chờ xong hẳn rồi mới mở.',
  ],
];

export const SAY = {
  starting: 'Đang mở Sokho, xin chờ một chút…',
  upgrading: 'Đang tắt bản cũ để chuyển sang bản mới…',
  stopping: 'Đang tắt Sokho…',
  stopped: 'Sokho đã tắt. Muốn dùng lại, hãy bấm đúp "Mo Sokho".',
  startsWithPc: 'Từ nay Sokho tự mở mỗi khi bạn bật máy và vào Windows.',
  startsByHand: 'Từ nay Sokho không tự mở khi bật máy nữa.',
  cannotStartWithPc:
    'Windows không cho Sokho tự mở. Hãy tắt Sokho, chuyển thư mục Sokho ra chỗ có đường dẫn ngắn, như C:\\Sokho, rồi thử lại.',
  cannotStartByHand: 'Windows không cho đổi. Hãy tắt mục Node.js ở Task Manager > Startup.',
  close: 'Bấm phím Enter để đóng cửa sổ này.',
  openByHand: (link: string): string => `Sokho đang chạy. Hãy mở trình duyệt và vào ${link}`,
  moved: (address: string): string =>
    [
      `Một chương trình khác đang giữ địa chỉ mọi khi, nên lần này Sokho chạy ở ${address}`,
      'Điện thoại cần quét lại mã QR. Đơn bán lúc mất mạng mà chưa gửi sẽ chờ đến khi Sokho về địa chỉ cũ.',
      'Để về địa chỉ cũ, hãy tắt chương trình kia, rồi tắt và mở lại Sokho.',
    ].join('\n'),
  failed: (cause: string): string =>
    [
      'Sokho gặp trục trặc.',
      ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? 'Hãy khởi động lại máy rồi thử lần nữa.',
      `Nếu cần người giúp, hãy gửi họ tệp ${LOG_FILE} và dòng sau:`,
      cause,
    ].join('\n'),
};
