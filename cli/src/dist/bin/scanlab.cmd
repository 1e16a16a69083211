@echo off
rem Runs scanlab from the folder that the zip was unpacked to.
rem JAVA_HOME picks the JDK. SCANLAB_JAVA_OPTS adds JVM options, such as -Xmx4g.
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "SCANLAB_HOME=%%~fF"

set "SCANLAB_JAVA="
if defined JAVA_HOME set "SCANLAB_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "SCANLAB_JAVA=%%~$PATH:F"
if exist "%SCANLAB_JAVA%" goto run
echo scanlab: Java was not found. Install JDK 17 or later, or set JAVA_HOME. 1>&2
exit /b 2

:run
"%SCANLAB_JAVA%" "@%SCANLAB_HOME%\bin\jvm.options" "-Dscanlab.home=%SCANLAB_HOME%" %SCANLAB_JAVA_OPTS% -cp "%SCANLAB_HOME%\lib\*" scanlab.cli.Main %*
exit /b %ERRORLEVEL%
