@echo off
if exist "%~dp0app\node.exe" goto run
echo Hay giai nen truoc: bam chuot phai vao tep zip, chon "Extract All", roi mo thu muc vua hien ra.
pause >nul
exit /b 1
:run
"%~dp0app\node.exe" "%~dp0app" ACTION
