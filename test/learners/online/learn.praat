# Prints the twelve values that each run of one of Praat's on-line learners ends with, a run a line.
form On-line runs
    sentence forms
    sentence command
    word strategy
    real init
    real noise
    sentence rule
    real rate
    natural stageSize
    real decrement
    natural stages
    natural runs
endform

random_initializeWithSeedUnsafelyButPredictably: 1
Read Strings from raw text file: forms$
distribution = To Distributions
grammar = Create metrics grammar: "Equal", "FtNonfinal", "no", "no", "no", "Nonfinal", "yes", "no", "no"
Set decision strategy: strategy$

for run to runs
    Reset all rankings: init
    plusObject: distribution
    'command$': 1, noise, rule$, rate, stageSize, decrement, stages, 0, "yes", 1, 0
    selectObject: grammar
    line$ = ""
    for constraint to 12
        value = Get ranking value: constraint
        line$ = line$ + " " + string$ (value)
    endfor
    appendInfoLine: line$
endfor
