10 REM Fibonacci numbers
20 REM Why is 20 so slow? Press F8.
30 INPUT "Which number",n%
40 calls%=0
50 PRINT "It is ";FNfib(n%);
60 PRINT ", after ";calls%;" calls."
70 END
80 :
90 DEF FNfib(n%)
100 calls%=calls%+1
110 IF n%<=2 THEN =1
120 =FNfib(n%-1)+FNfib(n%-2)
