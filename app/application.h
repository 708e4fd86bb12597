#define meiro_application_run(a, b) 0
