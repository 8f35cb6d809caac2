10 REM Factorial, by a loop
20 REM How large can n be?
30 INPUT "Factorial of",n
40 PRINT ;n;"! = ";FNfact(n)
50 END
60 :
70 DEF FNfact(n)
80 LOCAL i,product
90 product=1
100 IF n<=1 THEN =product
110 FOR i=2 TO n
120   product=product*i
130 NEXT
140 =product
