@echo off
rem Windows: double-click to start Domino Party.
cd /d "%~dp0"
set "PYTHON=py -3"
%PYTHON% --version >nul 2>&1 || set "PYTHON=python"
%PYTHON% --version >nul 2>&1 || goto missing
%PYTHON% scripts\play.py %* || pause
exit /b

:missing
echo Domino Party needs Python 3.11 or later. Get it from https://www.python.org/downloads/
pause
exit /b 1
