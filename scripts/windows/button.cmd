@echo off
if exist "%~dp0app\node.exe" goto run
echo Hay giai nen truoc: bam chuot phai vao tep zip, chon "Extract All", roi mo thu muc vua hien ra.
pause >nul
exit /b 1
:run
"%~dp0app\node.exe" "%~dp0app" ACTION
if %errorlevel% equ 0 exit /b 0
if %errorlevel% equ 2 exit /b 2
echo.
echo Sokho khong chay duoc. Hay giai nen lai tep zip, cho xong han roi moi mo.
echo Sokho can Windows 10 hoac 11, ban 64-bit, va khong bi trinh diet virus chan.
pause >nul
exit /b 1
