10 REM Factorial, by recursion
20 REM What happens without line 80?
30 INPUT "Factorial of",n
40 PRINT ;n;"! = ";FNfact(n)
50 END
60 :
70 DEF FNfact(n)
80 IF n<=1 THEN =1
90 =n*FNfact(n-1)
