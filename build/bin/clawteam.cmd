@echo off
rem Swarmdeck's clawteam command, run by the packaged app's own runtime.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Swarmdeck.exe" --min-semi-space-size=4 "%~dp0..\app\out\main\clawteam.cjs" %*
