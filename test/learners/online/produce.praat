# Prints the outputs of Praat's metrics grammar for one input, an output a line.
form Outputs
    sentence input
    word strategy
    real noise
    sentence values
    natural trials
endform

random_initializeWithSeedUnsafelyButPredictably: 1
Create metrics grammar: "Equal", "FtNonfinal", "no", "no", "no", "Nonfinal", "yes", "no", "no"
Set decision strategy: strategy$
values# = {'values$'}
for constraint to 12
    Set ranking: constraint, values# [constraint], values# [constraint]
endfor
Input to outputs: trials, noise, input$
for trial to trials
    output$ = Get string: trial
    appendInfoLine: output$
endfor
