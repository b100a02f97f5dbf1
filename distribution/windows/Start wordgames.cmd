@echo off
title wordgames - close this window to stop
if not exist "%~dp0python\python.exe" goto packed
"%~dp0python\python.exe" -I -m wordgames serve --lan --open %*
if errorlevel 1 pause
exit /b

:packed
echo Unzip the whole folder first: right-click the zip file and choose Extract All.
pause
