@echo off
setlocal
if not defined DATA_DIR set "DATA_DIR=%LOCALAPPDATA%\Sokho\data"
"%~dp0node.exe" "%~dp0dist\server\main.js" %*
