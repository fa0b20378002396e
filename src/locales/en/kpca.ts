export const kpca = {
  weather: {
    title: 'Seattle weather',
    help: 'Daily rain, temperatures and wind, 2012–2015, with the kind of weather. From NOAA, by way of vega-datasets.',
  },
};
