@echo off
rem Sets up whatever is missing, then runs "narrator play" with the given arguments. Can be double-clicked.
rem Paths may hold spaces and brackets, so they are always quoted, and no block of brackets uses one.
setlocal
for %%F in ("%~dp0..") do set "root=%%~fF"
set "install=%root%\scripts\install.py"
set "venv=%root%\.venv\Scripts\python.exe"
set "own=%root%\.python"

if not exist "%venv%" goto set_up
"%venv%" -I -S "%install%" voice,box --check 2>nul
if %errorlevel% equ 0 goto play

:set_up
set "python="
call :try py -3
call :try python
call :try python3
if not defined python goto bring_python
%python% -I "%install%" voice,box %*
if %errorlevel% equ 0 goto runtime
if %errorlevel% neq 3 goto end

rem Through uv, into .python, as scripts\setup does. Windows on Arm gets x64 too: Vosk has no other wheel.
:bring_python
set "PATH=%PATH%;%own%"
set "UV_UNMANAGED_INSTALL=%own%"
set "UV_PYTHON_INSTALL_DIR=%own%"
set "UV_NO_CACHE=1"
set "wanted=cpython-3.12-windows-x86_64-none"
echo Python 3.12: "%own%" 1>&2
call uv --version >nul 2>&1
if %errorlevel% equ 0 goto has_uv
call powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.13.15/install.ps1 | iex" >>"%root%\setup.log" 2>&1
:has_uv
call uv python install --no-bin --no-registry %wanted% >>"%root%\setup.log" 2>&1
for /d %%D in ("%own%\cpython-3.12*") do set python="%%~D\python.exe"
if not defined python goto no_python
%python% -I "%install%" voice,box %* --make-do
if %errorlevel% neq 0 goto end

rem ONNX Runtime and CTranslate2 need it. If this fails, the narrator steps down and names the cure.
:runtime
if exist "%SystemRoot%\System32\msvcp140.dll" goto play
echo Microsoft Visual C++ Redistributable 1>&2
call winget install --exact --id Microsoft.VCRedist.2015+.x64 1>&2

:play
rem The path in .venv may be stale, if the clone was moved and there is no network.
set "PYTHONPATH=%root%"
"%venv%" -m narrator play %*
goto end

:no_python
echo I could not fetch Python. Check the internet connection, or install Python 3.12 from python.org. 1>&2
echo Ich konnte Python nicht holen. Seht nach der Internetverbindung oder installiert Python 3.12 von python.org. 1>&2
cmd /c exit 1

:end
set "status=%errorlevel%"
rem A double-click gives no arguments, and its window would close over the message.
if %status% neq 0 if "%~1"=="" pause 1>&2
exit /b %status%

rem The Microsoft Store's stand-in for Python fails this too.
:try
if defined python exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel% equ 0 set "python=call %*"
exit /b
