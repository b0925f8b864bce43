export const messages = {
  backups: {
    name: 'Sao lưu',
    take: 'Sao lưu ngay',
    download: 'Tải bản sao lưu',
    empty: 'Chưa có bản sao lưu nào',
    time: 'Thời gian',
    kind: 'Loại',
    size: 'Dung lượng',
    file: 'Tệp',
    kinds: { daily: 'Hằng ngày', manual: 'Thủ công', upgrade: 'Trước nâng cấp' },
    overdue: 'Bản sao lưu mới nhất là từ %{time}. Hãy sao lưu ngay và kiểm tra chỗ trống trên ổ đĩa.',
    about: 'Giữ dữ liệu an toàn',
    schedule:
      'Sokho tự sao lưu mỗi ngày và trước mỗi lần nâng cấp dữ liệu, không làm gián đoạn việc bán hàng. Số bản được giữ cho mỗi loại: %{keep}.',
    no_schedule: 'Sao lưu hằng ngày đang tắt. Số bản được giữ cho mỗi loại: %{keep}.',
    keep_elsewhere:
      'Ổ đĩa hỏng thì bản sao lưu trên đó cũng mất: hãy thường xuyên tải một bản về cất ở nơi khác. Tệp chứa dữ liệu của mọi cửa hàng, nên cần giữ kín.',
    restoring: 'Để khôi phục, hãy dừng Sokho rồi chạy lệnh “sokho restore” với tệp sao lưu trên máy chủ.',
    postgres: 'Hệ thống này dùng PostgreSQL. Người vận hành máy chủ sao lưu bằng pg_dump.',
    export_store: 'Xuất toàn bộ dữ liệu',
  },
};
