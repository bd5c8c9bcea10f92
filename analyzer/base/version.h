/* The one place that names the release. The Makefile and the packages read it from here. */
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define LEVELLINT_VERSION "0.2.0"
#define LEVELLINT_DATE "2027-01-02"

#endif
